"""Characters as people type and paste them: stat blocks, and amps, weapons and effects in words.

Whatever is not understood is retained as text, with a warning. Every pattern runs on text from
`letters.normalized`, and repeats only a bounded number of times where it could backtrack, so parsing takes
linear time.
"""
