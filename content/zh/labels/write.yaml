names:
  entropy: 信息熵
  information_gain: 信息增益
  choose_best_feature: 选属性
  build_tree: 建树
  predict: 预测
  gain_ratio: 增益率
  best_threshold: 阈值
tasks:
  entropy: 计算信息熵
  information_gain: 计算信息增益
  choose_best_feature: 选择最优划分属性
  build_tree: 递归生成决策树
  predict: 判定样本的类别
  gain_ratio: 计算增益率
  best_threshold: 寻找最优阈值
check: 检验
invitation: 写好函数后，点击“检验”或按 Ctrl+Enter。若未通过，这里会给出能暴露问题的最小数据表。
to_task: 查看题目和提示
hint: 查看提示（{number}/{count}）
solution: 参考答案
use_solution: 填入编辑器
smallest: 出错的最小数据表
call: 调用
expected: 应得
received: 实得
or: " 或 "
edited: 检验之后代码有改动。
next: 下一题：{name}
other_table: 实验已有改动，重新检验即可画出决策树。
yours: 你的树
with_yours: 用你的函数生成的树
labs: 实验室的树
current: 在当前数据上
