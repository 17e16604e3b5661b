lookback_tests(store unit lookback::store)
