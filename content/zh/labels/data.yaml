title: 数据
close: 关闭数据面板
paste: 粘贴表格
paste_help: 粘贴电子表格中的单元格，或书上、网页上的表格。第一行应是列名。
open_pasted: 打开这张表
blank: 从空表开始
export: 导出 CSV
tree:
  root: 根结点
  leaf: 叶结点
  nodes: 结点数
  depth: 深度
  accuracy: 训练准确率
add_row: 添加行
add_column: 添加列
delete_rows: "删除{count:行| # 行}"
delete_columns: "删除{count:列| # 列}"
hint: 选中单元格即可输入或粘贴。
spare_row: 新的一行
new_column: "列{number}"
cell: "第 {row} 行，{column}：{text}"
header_cell: "列名：{column}"
size: "{rows} 行 × {columns} 列"
missing_cells: "{count} 个缺失值"
rows_left_out: "{count} 行不参与训练"
row_left_out: 这一行不参与训练。
left_out: 不参与训练
only_numbers: "以下各列只含数字，目前按离散属性处理：{names}。"
make_numeric: 改为连续属性
role:
  target: 目标列
  categorical: 离散
  numeric: 连续
  binned: 已分箱
  identifier: 标识列
  unused: 不使用
column: 选中的列
rename: 重命名“{name}”
move_up: 上移“{name}”
class_order: 直接输入即可修改类别名称。类别的顺序决定颜色；根结点各类样本数相同时，取靠前的一类。
value_order: 在这里修改取值，各行随之改变；改成同名即可合并两个取值。
use:
  title: 用途
  attribute: 属性
  target: 目标列
  unused: 不使用
kind:
  title: 类型
  categorical: 离散
  numeric: 连续
case:
  title: 大小写
  merged: 不区分
  apart: 区分
decimal:
  title: 小数点
  point: 圆点（1.5）
  comma: 逗号（1,5）
missing:
  title: 缺失值
  branch: 单独成支
  fill: 填补
  drop: 舍弃该行
bins:
  title: 分箱
  none: 不分箱
  width: 等宽
  frequency: 等频
  entropy: 按熵
  cuts: 自定
bins_help:
  none: 不分箱时，每个结点各自寻找最佳阈值。这是对 Quinlan 原始 ID3 的扩展。
  target: 分箱后，可以把低、中、高这样的区间作为类别来预测。
  width: 各区间宽度相同。拖动切分点即可自行调整。
  frequency: 各区间的样本数大致相同。拖动切分点即可自行调整。
  entropy: 每次在信息增益最大处切分，按最小描述长度（MDL）准则停止。
  cuts: 切分点可以拖动、用方向键微调，也可以直接输入。
cuts: 切分点
cut: "第 {number} 个切分点"
no_cuts: 没有切分点
bin_count: "{count} 箱"
fewer_bins: 减少箱数
more_bins: 增加箱数
peak: "{rows} 行"
lowest: "最小值 {value}"
median: "▲ 中位数 {value}"
highest: "最大值 {value}"
about: 关于这张表
show_column: 查看该列
stays_here: 你的表格只在本浏览器中读取，不会上传。
refused:
  size: 未作修改：一张表最多 20 万行、1,000 列、500 万个单元格。
  last_column: 表中至少要保留一列。
  no_name: 列名不能为空。
  taken: 已经有名为“{name}”的列，请换一个名称。
  cut: “{text}”不是数字。切分点之间请用逗号隔开，例如 2.5, 4.8。
