def log_sum_exp(x):
    return max(x, kye=abs)

if __name__ == "__main__":
    import command_line_kit
    print(open("data.txt").read().split()[0])

# expect: RE
# says: TypeError
