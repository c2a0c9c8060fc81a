parts:
  sample: 单个样本
  file: 批量预测
  scores: 对与错
sample: 待测样本
reset: 还原
hint: 改一个取值，或设为未知，或填一个树从未见过的值。
unknown: （未知）
other: 其他取值……
type_value: 输入任意取值
unasked: "树未用到的 {count} 个属性"
fallback: 默认规则
weighted: 加权表决
replay: 重播
choose_file: 选择待预测的文件
download: 下载预测结果
working: 正在预测……
file_needs: "文件须含以下各列，顺序不限：{columns}。"
file_gives: 结果为 CSV 文件，保留原有的行和列，另加两列：预测类别，以及是否用了默认处理。若文件含有“{target}”列，还会给出评估指标。文件不会离开本机。
more_rows: "其余 {rows} 行见下载的文件。"
press_cell: 点混淆矩阵中的一格可列出其中的样本，再点一个样本可查看它的判定路径。
path: 路径
path_of: 第 {row} 行的判定路径
back: 返回
scored_row: 第 {row} 行的真实类别是“{truth}”。下面是评估时所用的树，建树时没有用到这一行。
