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
needs_confidence: 请输入大于 0 且不超过 0.5 的数。
needs_share: 请输入 0 与 1 之间的数，例如 0.3。
algorithm:
  label: 算法
  id3: ID3
  c45: C4.5
  cart: CART
criterion:
  label: 划分准则
  gain: 信息增益
  gain_ratio: 增益率
  gini: 基尼指数
fractional: 把取值缺失的样本按权重分到各个分支
confidence:
  label: 置信因子
  help: 取值越小，估计越悲观，剪得越多。
alpha:
  label: 复杂度参数 α
  help: 每个叶结点的代价。取值越大，剪得越多。
share:
  label: 验证集比例
  help: 从每一类中留出这一比例的样本用于剪枝。
seed:
  label: 随机种子
  help: 换一个种子，就抽出另一组验证样本。
