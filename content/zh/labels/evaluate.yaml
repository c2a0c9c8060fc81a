plan: 评估方法
methods:
  holdout: 留出法
  folds: 交叉验证法
  test: 另用一张表作测试集
share: 比例
folds: 折数
seed: 种子
redraw: 重新抽样
choose_test: 选择测试表
for_the_visit: 测试表只在本次访问中有效，不会保存，也不会写入链接；刷新页面后需重新选择。
working: 正在建树并测试……
cancelled: 已停止。修改设置或重新打开本页签即可再次计算。
training_curve: ● 训练集准确率
held_curve: ○ 留出集准确率
test_curve: ○ 测试集准确率
depth: 最大深度
depth_unpruned: 深度（曲线不含剪枝）
test_rows: "在测试表中的行号：{rows}"
held: 留出集准确率
test: 测试集准确率
adopt: 采用
in_use: 当前
baseline: 一律猜多数类为 {accuracy}。
as_they_come: 三种算法各用自己的划分准则，遵守你设定的停止条件，不计手动指定的分裂。C4.5 剪枝，ID3 和 CART 不剪枝。图中的树及其规模、训练集准确率均来自全部样本。
