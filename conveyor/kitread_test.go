package conveyor_test

import (
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
)

func TestKitsAsPeopleTypeThem(t *testing.T) {
	for wanted, texts := range map[string][]string{
		"bar, 2 corner, ess": {
			"2 corner, bar, ess", "2 corners, 1 bar, 1 ess", "2 CORNERS, Bar, Ess", "corner, bar, corner, ess",
			"2x corner, bar, ess", "2 x corner, 1 X bar, ess", "2xcorner,bar,ess", "2corners,bar,ess",
			"corner x2, bar, ess", "cornerx2, bar, ess", "corners x 2, bar x 1, ess", "x2 corner x1 bar ess",
			"2×corner, bar, ess", "corner ×2, bar, ess", "2*corner, bar, ess", "corner 2x, bar, ess",
			"corner (2), bar, ess", "corner (x2) bar ess", "corner: 2, bar: 1, ess=1", "corner-2, bar - 1, ess",
			"two corners, a bar and an ess", "Two corners, one bar, and one S.", "bar two corner ess",
			"2 corner; bar; ess", "2 corner + bar + ess", "2 corner/bar/ess", "2 corner | bar & ess",
			"2 corner bar ess", "bar\t2 corners\tess", "corners 2 bar ess", "corner 2 bar 1 ess 1",
			"bar corner x2 ess", "bar 2x corner ess", "1 bar corner x2 ess", "2 corner • bar · ess",
			"2,corner,1,bar,1,ess", "corner;2;bar;1;ess;1;;", `"2 corner, bar, ess",,`, "[2 corner, bar, ess]",
			"２ ｃｏｒｎｅｒ、ｂａｒ，ｅｓｓ", "2\u00A0corners, bar,, ess,", "2 corner(s), 1 bar(s), S-piece",
			"2 corner pieces, bar, ess, 0 rods",
		},
		"2 tee, square, 3 ess, zed, jay": {
			"2 T, O, 3 S, Z, J", "2T O 3Ss Z J", "2 T's, o, 3 esses, zee, j", "T T O S S S Z J",
		},
		"24 single":          {"24 singles", "twenty singles and four singles", "024 single"},
		"2 pair, rod, 2 ell": {"2 dominoes, rod, 2 ells", "pair, domino, rod, el, ell"},
	} {
		for _, text := range texts {
			kit, err := conveyor.ParseKit(text)
			if kit.String() != wanted || err != nil {
				t.Errorf("%q gave %q and %v, want %q", text, kit, err, wanted)
			}
		}
	}
}

func TestBadKitsAreRefusedWithTheCause(t *testing.T) {
	for text, message := range map[string]string{
		"":                          "the kit has no part",
		"0 bar":                     "the kit has no part",
		"2 blobs, bar":              `"blobs" is not a part; the parts are single, bar, corner, tee, pair,`,
		"bar?":                      `"?" is not a part`,
		"a pair of bars":            `"of" is not a part`,
		"2 L, T":                    `"L" could be the corner or the ell`,
		"2 Is":                      `"I" could be the bar or the rod`,
		"2":                         `the count "2" has no part of its own`,
		"2 bar 3":                   `the count "3" has no part of its own`,
		"2 bar x3":                  `the count "3" has no part of its own`,
		"bar, 2 corner, 3":          `the count "3" has no part of its own`,
		"1.5 bars":                  `the count "1" has no part of its own`,
		"2x2":                       `the count "2" has no part of its own`,
		"bar, -1 corner":            `"-1" is not a number of parts`,
		"bar x":                     "the kit has a sign such as x with no number",
		"x bar":                     "the kit has a sign such as x with no number",
		"corners, bar":              `"corners" does not say how many`,
		"corner 2 bar":              `it is not clear whether "2" counts the corner or the bar`,
		"25 singles":                "the kit is over the limit of 24 parts",
		"20 singles, 5 bars":        "the kit is over the limit of 24 parts",
		"18446744073709551617 bars": "the kit is over the limit of 24 parts",
	} {
		kit, err := conveyor.ParseKit(text)
		if err == nil || !strings.HasPrefix(err.Error(), message) {
			t.Errorf("%q gave %q and %v, want the error %q", text, kit, err, message)
		}
	}
}

func FuzzParseKit(f *testing.F) {
	f.Add("2 corner, bar, ess")
	f.Add("two T's + cornerx2; rod (3) & 2×S-piece")
	f.Add("corner,2,bar(s),-1 x")
	f.Fuzz(func(t *testing.T, text string) {
		kit, err := conveyor.ParseKit(text)
		if err != nil {
			return
		}
		want(t, "error of an order", conveyor.Order{Blocks: []conveyor.Block{0x8D73}, Kit: kit}.Check(), nil)
		again, err := conveyor.ParseKit(kit.String())
		if again != kit || err != nil {
			t.Fatalf("%q gave %q, which reads as %q and %v", text, kit, again, err)
		}
	})
}
