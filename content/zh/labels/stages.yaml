title: 步骤
open: 第 {number} 步：{label}
done: 第 {number} 步：{label}，已完成
