package conveyor_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
)

const cleanOrders = `format: 2
title: Both

name: Faucet
#...
##.#
.###
..##

// The first.
order: Short of corners
kit: bar, 2 corner, ess
#...  ####
####  #..#
####  #.##
####  ####

order:
kit: bar
#...
####
####
####

// The end.
`

func TestOrdersAreReadAndWritten(t *testing.T) {
	pack := conveyor.Pack{
		Title: "Both", Entries: []conveyor.Entry{{Name: "Faucet", Block: 0x8D73}}, Footer: []string{"The end."},
		Orders: []conveyor.Order{
			{
				Name: "Short of corners", Comments: []string{"The first."}, Blocks: []conveyor.Block{0x8FFF, 0xF9BF},
				Kit: conveyor.Kit{conveyor.Bar: 1, conveyor.Corner: 2, conveyor.Ess: 1},
			},
			{Blocks: []conveyor.Block{0x8FFF}, Kit: conveyor.Kit{conveyor.Bar: 1}},
		},
	}
	want(t, "pack", fmt.Sprint(read(t, cleanOrders)), fmt.Sprint(pack))
	text, err := pack.Format()
	want(t, "error", err, nil)
	want(t, "text", string(text), cleanOrders)

	pack.Orders = nil
	text, err = pack.Format()
	want(t, "error", err, nil)
	want(t, "first line with no orders", strings.Split(string(text), "\n")[0], "format: 1")
}

func TestOrdersAsPeopleSaveThem(t *testing.T) {
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cleanOrders) }
	const drawn = "#...  ####\n####  #..#\n####  #.##\n####  ####\n"
	const kit = "kit: bar, 2 corner, ess\n"
	for name, text := range map[string]string{
		"no format":        swap("format: 2\n", ""),
		"two formats":      "format: 1\n" + cleanOrders,
		"codes":            swap(drawn, "codes: 8FFF F9BF\n"),
		"bare codes":       swap(drawn, "8FFF\nF9BF\n"),
		"listed codes":     swap(drawn, "- 8FFF\n- F9BF\n"),
		"drawn and a code": swap(drawn, "#...\n####\n####\n####\ncodes: F9BF\n"),
		"one under other":  swap(drawn, "#...\n####\n####\n####\n\n####\n#..#\n#.##\n####\n"),
		"kit last":         swap(kit+drawn, drawn+kit),
		"wrapped kit":      swap("2 corner, ", "\n2 corner,\n"),
		"listed kit":       swap(kit, "kit:\n- bar\n- 2 corners\n- ess\n"),
		"numbered":         swap("order: S", "Order 1: S", "order:", "Order #2:"),
		"capitals":         swap("order", "ORDER ", "kit", "Kit"),
		"full-width":       swap("order: ", "ｏｒｄｅｒ：", "kit: ", "kit："),
		"no blank lines":   swap("\n\n", "\n"),
		"double-spaced":    swap("\n", "\n\n"),
		"CRLF":             swap("\n", "\r\n"),
		"quoted":           "> " + swap("\n", "\n> "),
		"fenced":           swap("order: S", "```order: S", drawn, drawn+"```\n"),
		"chat":             swap("order:", "[10:32] Ann: order:", "kit:", "[10:33] Ann: kit:"),
		"spreadsheet":      swap(kit, `"kit: bar, 2 corner, ess",,`+"\n", "kit: bar\n", "kit:,1,bar\n"),
	} {
		t.Run(name, func(t *testing.T) {
			want(t, "pack", fmt.Sprint(read(t, text)), fmt.Sprint(read(t, cleanOrders)))
		})
	}
}

func TestFormatOneHasNoOrders(t *testing.T) {
	for text, wanted := range map[string]string{
		"title: order: kit: bar\nname: kit: bar\n// order: A\n8D73": `"order: kit: bar" kit: bar=8D73`,
		"Order：A\nKit：mine\ncodes: 8D73":                            `"Order：A" 8D73`,
		"Order 66: the end\ncodes: 8D73":                            `"Order 66: the end" 8D73`,
		"Order of the kit\ncodes: 8D73":                             `"Order of the kit" 8D73`,
		"order: by size\ncodes: 8D73":                               `"" 8D73 warning@1`,
		"kit: bar\ncodes: 8D73":                                     `"" 8D73 warning@1`,
		"Order: by size\nKit: Ann's\ncodes: 8D73":                   `"" 8D73 warning@1 warning@2`,
		"format: 1\norder: A\nkit: bar\ncodes: 8D73":                `"" 8D73 warning@2 warning@3`,
	} {
		pack, warnings, err := conveyor.ReadPack(strings.NewReader(text))
		got := fmt.Sprintf("%q %s", pack.Title, summary(pack, warnings))
		if got != wanted || err != nil {
			t.Errorf("%q gave %s and %v, want %s", text, got, err, wanted)
		}
	}
}

func TestFaultyOrdersNameTheLineAndAreLeftOut(t *testing.T) {
	const good = "\norder: Good\nkit: bar\ncodes: 8FFF"
	for text, message := range map[string]string{
		"order: A\nkit: 2 blob\ncodes: 8D73":                `line 3: "blob" is not a part`,
		"order: A\nkit: 2\ncodes: 8D73":                     `line 3: the count "2" has no part`,
		"order: A\nkit:\ncodes: 8D73":                       "line 3: the kit has no part",
		"order: A\nkit:\n- bar\n- blob\ncodes: 8D73":        `line 5: "blob" is not a part`,
		"order: A\nkit: 25 single\ncodes: 8D73":             "line 3: the kit is over the limit of 24 parts",
		"order: A\nkit: 24 single,\nbar\ncodes: 8D73":       "line 4: the kit is over the limit of 24 parts",
		"order: A\ncodes: 8D73":                             "line 2: the order has no kit",
		"order: A\nkit: bar":                                "line 2: the order has no block",
		"order: A\nkit: bar\n8D73\nkit: tee\n8D73":          "line 5: the order has a kit already",
		"order: A\nkit: bar\n8D73 8D73\n8D73\n8D73 8D73":    "line 6: this is a fourth block",
		"order: A\nkit: bar\n8D73 8D73 8D73\n" + faucetRows: "line 5: this is a fourth block",
		"order: A\nkit: bar\ncodes: 8D73 FFFF":              "line 4: the block has no hole",
		"order: A\nkit: bar\ncodes: 8D73 8D7":               `line 4: "8D7" is not a share code`,
		"order: A\nkit: bar\n8D73\n#...\n##.#":              "line 5: the block has only 2 of its 4 rows",
		"kit: bar":                                          "line 2: the kit belongs to no order",
		"name: A":                                           `line 2: the name "A" has no block`,
	} {
		text = "format: 2\n" + text
		for _, whole := range []string{text, text + good} {
			_, _, err := conveyor.ReadPack(strings.NewReader(whole))
			if err == nil || !strings.HasPrefix(err.Error(), message) {
				t.Errorf("%q gave %v, want %q", whole, err, message)
			}
		}
		pack, faults, err := conveyor.SalvagePack(strings.NewReader(text + good))
		got := summary(pack, nil)
		if got != "[Good=8FFF with bar]" || len(faults) != 1 || err != nil {
			t.Errorf("salvaging %q gave %q, %v and %v, want the good order and one fault", text, got, faults, err)
		}
	}
}

func TestDoubtsInOrdersAreWarnings(t *testing.T) {
	for text, wanted := range map[string]string{
		"kit: bars\n8FFF":                   "[8FFF with bar] warning@2",
		"kit: tee 2 bar\n8FFF":              "[8FFF with 2 bar, tee] warning@2",
		"kit: bar\nand perhaps a tee\n8FFF": "[8FFF with bar] warning@3",
		"kit: bar\nGood luck!\n8FFF":        "[8FFF with bar]",
		"kit: bar\nname: Left\ncodes: 8FFF": "[8FFF with bar] warning@3",
	} {
		pack, warnings, err := conveyor.ReadPack(strings.NewReader("order:\n" + text))
		got := summary(pack, warnings)
		if got != wanted || err != nil {
			t.Errorf("%q gave %q and %v, want %q", text, got, err, wanted)
		}
	}
}

func TestTextWithinAnOrderIsKept(t *testing.T) {
	pack, _, err := conveyor.ReadPack(strings.NewReader("// a\norder: A\n// b\nkit: bar\nname: c\nd e\ncodes: 8FFF"))
	if err != nil {
		t.Fatal(err)
	}
	want(t, "comments", fmt.Sprintf("%q", pack.Orders[0].Comments), `["a" "b" "name: c" "d e"]`)
}

func TestOrdersCountTowardsThePacksLimits(t *testing.T) {
	order := conveyor.Order{Blocks: []conveyor.Block{0x8FFF, 0x8FFF}, Kit: conveyor.Kit{conveyor.Bar: 2}}
	loose := slices.Repeat([]conveyor.Entry{{Block: 0x8D73}}, conveyor.MaxPackBlocks-1)
	_, err := conveyor.Pack{Entries: loose, Orders: []conveyor.Order{order}}.Format()
	want(t, "error of writing", fmt.Sprint(err), "the pack is over the limit of 100,000 blocks")

	text := "codes:" + strings.Repeat(" 8D73", len(loose)) + "\norder: A\nkit: 2 bar\ncodes: 8FFF 8FFF"
	_, _, err = conveyor.ReadPack(strings.NewReader(text))
	want(t, "error of reading", fmt.Sprint(err), "line 4: the pack is over the limit of 100,000 blocks")

	_, err = conveyor.Pack{Orders: []conveyor.Order{order, {Blocks: order.Blocks}}}.Format()
	want(t, "error of an order with no kit", fmt.Sprint(err), "order 2: the order has no kit")
}
