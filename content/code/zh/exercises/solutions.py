def gain_ratio(X, y, feature):
    # 固有值就是该属性取值的信息熵。
    iv = entropy([row[feature] for row in X])
    return information_gain(X, y, feature) / iv if iv > 0 else 0


def best_threshold(values, y):
    def gain(t):
        # 给定阈值，就得到一个只有两个取值的属性。
        return information_gain([{"low": v <= t} for v in values], y, "low")

    ordered = sorted(set(values))
    midpoints = [(ordered[i - 1] + ordered[i]) / 2 for i in range(1, len(ordered))]
    return max(midpoints, key=gain, default=None)
