provider: openai
name: gpt-5.6-terra
label: terra
family: gpt
base_url: null
key: OPENAI_API_KEY
settings:
  reasoning_effort: high
price:  # dollars a million tokens
  source: litellm 1.115.1's price list, read 2027-01-02
  input: 2
  output: 12
  cache_read: 0.2
  cache_write: 2.5
  above:
    272000: {input: 4, output: 18, cache_read: 0.4, cache_write: 5}
