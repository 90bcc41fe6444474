provider: openrouter
name: z-ai/glm-5.3
label: glm
family: glm
base_url: null
key: OPENROUTER_API_KEY
settings:
  reasoning_effort: high
price: null  # OpenRouter reports what it bills with each reply
