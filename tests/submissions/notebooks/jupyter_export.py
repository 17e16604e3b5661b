# expect: AC 100
# form: function
# In[1]:


get_ipython().system('pip install numpy')
get_ipython().run_line_magic('matplotlib', 'inline')


# In[2]:


get_ipython().run_cell_magic('time', '', 'import math\n\ndef attentionWeights(query, keys):\n    scores = [sum(q * k for q, k in zip(query, key)) / len(query) ** 0.5 for key in keys]\n    top = max(scores)\n    powers = [math.exp(score - top) for score in scores]\n    total = sum(powers)\n    return [power / total for power in powers]\n')
