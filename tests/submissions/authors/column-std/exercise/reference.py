import statistics


def column_std(data):
    return [statistics.stdev(column) for column in zip(*data)]
