"""All that passes between the browser and the engine, as closed types.

`python -m scripts.typescript` writes them as `web/src/messages.ts`. In `Annotated[T, "U"]`, U is the type in
TypeScript, where that cannot be derived from T.
"""
