matrix: 混淆矩阵
corner: 真实 ↓ 预测 →
cell: "真实为“{truth}”、预测为“{answer}”的 {rows} 个样本"
baseline: （多数类基线：{accuracy}）
precision: 查准率
recall: 查全率
f1: F1
macro: 宏平均
accuracy: 准确率
undefined: 无定义
by_depth: 各深度下的准确率
depth: 深度
