"""The JSON routes as the contract and the OpenAPI document describe them."""
