#!/usr/bin/env python
# coding: utf-8
# expect: AC 100

# In[1]:


get_ipython().run_line_magic('load_ext', 'autoreload')
get_ipython().system('pip install numpy')
import numpy as np


# In[14]:


def attentionWeights(query, keys):
    x = np.array(keys).dot(query) / np.sqrt(len(query))
    y = np.exp(x - np.max(x))
    f_x = y / np.sum(y)
    return f_x


# In[15]:


display(attentionWeights([30, 40], [[30, 40], [40, 30]]))


# In[ ]:




