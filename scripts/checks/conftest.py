import pytest

pytest.register_assert_rewrite("scripts.checks.site_stage", "scripts.checks.built")
