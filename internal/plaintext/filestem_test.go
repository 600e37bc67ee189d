package plaintext_test

import (
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/plaintext"
)

func TestFileStem(t *testing.T) {
	for _, c := range []struct{ text, wanted string }{
		{"Night Shift 2!", "night-shift-2"},
		{"Ночная Смена", "ночная-смена"},
		{"蛇口／パック ２", "蛇口-パック-２"},
		{"हिन्दी", "हिन्दी"},
		{"Cafe\u0301", "cafe\u0301"},
		{`../a\b:c*?"<>|. `, "a-b-c"},
		{"\u0301 ❤\uFE0F \u3164\u202E\x00\xff", ""},
		{"COM¹", "com"},
		{strings.Repeat("a", 47) + " b", strings.Repeat("a", 47)},
		{strings.Repeat("語", 80), strings.Repeat("語", 32)},
		{"a" + strings.Repeat("कि", 40), "a" + strings.Repeat("कि", 15)},
	} {
		if got := plaintext.FileStem(c.text); got != c.wanted {
			t.Errorf("%q gave %q, want %q", c.text, got, c.wanted)
		}
	}
}

func TestSlugKeepsOnlyASCII(t *testing.T) {
	if got := plaintext.Slug("Café Ночь 2"); got != "caf-2" {
		t.Errorf("got %q, want %q", got, "caf-2")
	}
}
