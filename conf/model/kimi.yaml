provider: moonshot
name: kimi-k3
label: kimi
family: kimi
base_url: null
key: MOONSHOT_API_KEY
settings:
  reasoning_effort: high
price:  # dollars a million tokens
  source: litellm 1.115.1's price list, read 2027-01-02
  input: 3
  output: 15
  cache_read: 0.3
  cache_write: 3
