provider: openai
name: gpt-5.6-luna
label: luna
family: gpt
base_url: null
key: OPENAI_API_KEY
settings:
  reasoning_effort: high
price:  # dollars a million tokens
  source: litellm 1.115.1's price list, read 2027-01-02
  input: 0.2
  output: 1.2
  cache_read: 0.02
  cache_write: 0.25
  above:
    272000: {input: 0.4, output: 1.8, cache_read: 0.04, cache_write: 0.5}
