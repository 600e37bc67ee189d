package wording

import "testing"

func TestWording(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{Number(1234567), "1,234,567"},
		{Number(-100), "-100"},
		{Number(-1000), "-1,000"},
		{Clock(3599), "0:59"},
		{Clock(216_000), "1:00:00"},
		{Stopwatch(3630), "1:00.50"},
		{Percent(1, 3), "33%"},
		{Percent(0, 0), "–"},
		{Ratio(3, 2), "1.50"},
		{Count(1, "block"), "1 block"},
		{Count(1000, "block"), "1,000 blocks"},
		{Capital("modern"), "Modern"},
		{Capital("nes"), "NES"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
