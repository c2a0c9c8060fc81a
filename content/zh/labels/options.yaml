title: 参数
reset: 恢复默认值
no_limit: 不限
needs_number: 请输入不小于 0 的数，例如 0.05。
needs_whole_number: 请输入不小于 0 的整数。
min_gain:
  label: 最小增益
  help: 最大的信息增益低于此值时停止划分。
max_depth:
  label: 最大深度
  help: 从根结点起最多划分这么多层。
min_rows:
  label: 最少样本数
  help: 样本数少于此值的结点不再划分。
