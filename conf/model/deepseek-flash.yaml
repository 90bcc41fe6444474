provider: openrouter
name: deepseek/deepseek-v4.1-flash
label: deepseek-flash
family: deepseek
base_url: null
key: OPENROUTER_API_KEY
settings:
  reasoning_effort: high
price: null  # OpenRouter reports what it bills with each reply
