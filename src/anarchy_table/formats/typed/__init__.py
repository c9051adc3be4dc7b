"""Characters as people type and paste them: stat blocks, and amps, weapons and effects in words.

Whatever is not understood is kept as text and named. Every pattern runs on `letters.shadow`, and repeats
only a bounded number of times where it could backtrack, so the time taken grows in step with the text.
"""
