def gain_ratio(X, y, feature):
    # The split information is the entropy of the feature's own values.
    iv = entropy([row[feature] for row in X])
    return information_gain(X, y, feature) / iv if iv > 0 else 0


def best_threshold(values, y):
    def gain(t):
        # A threshold makes a feature with two values.
        return information_gain([{"low": v <= t} for v in values], y, "low")

    ordered = sorted(set(values))
    midpoints = [(ordered[i - 1] + ordered[i]) / 2 for i in range(1, len(ordered))]
    return max(midpoints, key=gain, default=None)
