leaves: "{count} 条规则"
fallbacks: "{count} 条默认规则"
hint: 点规则可找到叶结点，点结点可找到规则。
lit: "所选结点之下共 {count} 条"
earlier: 上一页
later: 下一页
if: 如果
and: 且
then: 那么
always: 总有
figures: "{rows} 个样本 · 支持度 {support} · 置信度 {confidence}"
working: 正在提取规则……
export: 导出为
forms:
  txt: 文本
  csv: CSV
  py: Python
