title: 剪枝
method:
  none: 不剪枝
  pre: 预剪枝
  reduced_error: 错误率降低剪枝
  error_based: 基于错误的剪枝
  cost_complexity: 代价复杂度剪枝
about:
  none: 保持生成时的原样。
  pre: 验证集准确率提高，才允许划分。
  reduced_error: 后剪枝：验证集准确率提高，就剪去子树。
  error_based: C4.5 的做法：按错误数的悲观估计取舍。
  cost_complexity: CART 的做法：每个叶结点计代价 α。
try: 选一种方法试试
watch: 观看剪枝过程
faded: 淡色部分将被剪去，播放可查看缘由。
before: 剪枝前
after: 剪枝后
validation_accuracy: 验证集准确率
working: 计算过程
path:
  title: 叶结点数随 α 的变化
  figure: 不同 α 下剩余的叶结点数，点击可选择 α。
  now: α = {alpha}：{leaves} 个叶结点
  more: 少剪一些
  fewer: 多剪一些
rows:
  title: 验证集 {held} 个样本，训练集 {growing} 个
  hint: 勾选的样本不参与生成，只用来决定是否剪枝。正因如此，剪枝后的验证集准确率会偏于乐观。
  numbers: 行号，例如 4, 5, 8
  tick: 第 {row} 行划入验证集
  draw: 改为随机抽取
  refused: 请输入 1 到 {most} 之间的行号，例如 4, 5, 8；训练集和验证集都至少要有一个样本。
