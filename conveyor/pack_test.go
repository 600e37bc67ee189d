package conveyor_test

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/conveyor/conveyor/conveyor"
)

const cleanPack = `// A comment.
format: 1
title: Café
author: Conveyor

name: Faucet
#...
##.#
.###
..##

####
#..#
#.##
####

codes: 8FFF F9BF
`

func read(t testing.TB, text string) conveyor.Pack {
	t.Helper()
	pack, warnings, err := conveyor.ReadPack(strings.NewReader(text))
	if err != nil || len(warnings) > 0 {
		t.Fatalf("%v %v in %q", err, warnings, text)
	}
	return pack
}

func TestCleanPack(t *testing.T) {
	want(t, "pack", fmt.Sprint(read(t, cleanPack)), fmt.Sprint(conveyor.Pack{
		Title: "Café", Author: "Conveyor", Header: []string{"A comment."},
		Entries: []conveyor.Entry{{Name: "Faucet", Block: 0x8D73}, {Block: 0xF9BF}, {Block: 0x8FFF}, {Block: 0xF9BF}},
	}))
}

func TestPacksAsPeopleSaveThem(t *testing.T) {
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cleanPack) }
	rows := func(change func(string) string) string {
		return regexp.MustCompile(`(?m)^[#.]{4}$`).ReplaceAllStringFunc(cleanPack, change)
	}
	cells := func(between string) string {
		return rows(func(row string) string { return strings.Join(strings.Split(row, ""), between) })
	}
	marks := func(pairs ...string) string { return rows(strings.NewReplacer(pairs...).Replace) }
	quoted := func(row string) string { return `"` + strings.Join(strings.Split(row, ""), `","`) + `",""` }
	encode := func(e encoding.Encoding, text string) string {
		encoded, err := e.NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	for name, text := range map[string]string{
		"CRLF":                 swap("\n", "\r\n"),
		"CR":                   swap("\n", "\r"),
		"no last line end":     strings.TrimSpace(cleanPack),
		"byte-order mark":      "\uFEFF" + cleanPack,
		"UTF-16 LE":            encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), cleanPack),
		"UTF-16 BE":            encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), marks("#", "█")),
		"unmarked UTF-16 LE":   encode(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), cleanPack),
		"unmarked UTF-16 BE":   encode(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), cleanPack),
		"Windows-1252":         encode(charmap.Windows1252, marks("...", "…", ".", "·")),
		"any case":             swap("title", "TITLE", "name", "Name", "8FFF", "8fff"),
		"indented":             swap("\n", "  \n\t "),
		"space before colon":   swap(":", " :"),
		"no-break spaces":      swap(" ", "\u00A0", "\n", "\u00A0\n"),
		"x and dash":           marks("#", "x", ".", "-"),
		"X and underscore":     marks("#", "X", ".", "_"),
		"digits":               marks("#", "1", ".", "0"),
		"spaces":               cells(" "),
		"commas":               cells(", "),
		"semicolons":           cells(";"),
		"tabs":                 cells("\t"),
		"empty cells":          strings.ReplaceAll(cells(","), "\n", ",,,\n"),
		"quoted cells":         rows(quoted),
		"value in next cell":   swap(": ", ":,"),
		"extra blank lines":    "\n\n" + swap("\n\n", "\n\n\n\n") + "\n\n",
		"double-spaced":        swap("\n", "\n\n"),
		"double, gaps lost":    swap("\n\n", "\n\n", "\n", "\n\n"),
		"fenced":               "```text\n" + cleanPack + "```\n",
		"fenced and doubled":   "```\n" + swap("\n", "\n\n") + "```\n",
		"quoted":               "> " + swap("\n", "\n> "),
		"quoted twice":         ">> " + swap("\n", "\n> > "),
		"emoji":                marks("#", "⬛\uFE0F", ".", "⬜\uFE0F"),
		"colours":              marks("##", "🟥🟦", "#", "🟩", ".", "⬜"),
		"emoji by name":        marks("#", ":red_square:", ".", ":white_large_square:"),
		"geometric squares":    marks("#", "■ ", ".", "□ "),
		"x and o":              marks("#", "x", ".", "o"),
		"Cyrillic x and o":     marks("#", "х", ".", "о"),
		"full-width marks":     marks("#", "＃", ".", "．"),
		"full-width keys":      swap("title: ", "ｔｉｔｌｅ：", "name: ", "name：", "8FFF ", "８ＦＦＦ、", "1", "１"),
		"inline code":          rows(func(row string) string { return "`" + row + "`" }),
		"bare codes":           swap("codes: ", ""),
		"wrapped codes":        swap("8FFF ", "8FFF\n"),
		"separator hint":       "sep=;\n" + cells(";"),
		"blank cells":          rows(blankCells),
		"title as a free line": "Café\n" + swap("title: Café\n", ""),
	} {
		t.Run(name, func(t *testing.T) {
			want(t, "pack", fmt.Sprint(read(t, text)), fmt.Sprint(read(t, cleanPack)))
		})
	}
}

func TestFreeTextAndUnknownKeysAreKept(t *testing.T) {
	const text = "# Box 10\n----------\nMade on a train: enjoy\nlevel: 3\n#...\n####\n####\n####\n// end"
	pack, warnings, err := conveyor.ReadPack(strings.NewReader(text))
	want(t, "error", err, nil)
	kept := []string{pack.Title, pack.Header[1], pack.Entries[0].Comments[0], pack.Footer[0]}
	want(t, "pack", fmt.Sprintf("%q", kept), `["# Box 10" "Made on a train: enjoy" "level: 3" "end"]`)
	if len(warnings) == 0 || !strings.HasPrefix(warnings[0].Error(), `line 4: unknown key "level"`) {
		t.Errorf("got the warnings %v, want one about the unknown key on line 4", warnings)
	}
}

func TestNamesAreOnlyText(t *testing.T) {
	pack, warnings, err := conveyor.ReadPack(strings.NewReader("title: \x1b[2Jhi\u009b\ncodes: 8D73"))
	want(t, "title, warnings and error", fmt.Sprint(pack.Title, " ", len(warnings), err), "\uFFFD[2Jhi\uFFFD 1 <nil>")
}

func TestErrorsNameTheLineAndTheCause(t *testing.T) {
	for text, message := range map[string]string{
		"#...\n##.\n.###\n..##":                     "line 2: the row has 3 cells",
		"#..\n##.#\n.###\n..##":                     "line 1: the row has 3 cells",
		"Title\n#....\n##.#\n.###\n..##":            "line 2: the row has 5 cells",
		"#.?.\n##.#\n.###\n..##":                    "line 1: stray character '?'",
		"name: A\n#...\n##.#\n\n.###\n..##":         "line 2: the block has only 2 of its 4 rows",
		"#...\n\n##.#\n\n.###\n":                    "line 1: the block has only 3",
		"#...\n##.#\n.###\n..##\n####":              "line 5: the block has more than 4 rows",
		"\n####\n####\n####\n####":                  "line 2: the block has no hole",
		"codes: 8D73\ncodes: 0000":                  "line 2: the block has no solid square",
		"codes: 8D7":                                `line 1: "8D7" is not a share code`,
		"#...\n##.#\nsee you":                       "line 3: stray character 's'",
		"codes: 8D73\n\nTap\n#...":                  `line 4: the block has only 1 of its 4 rows; "Tap" above it`,
		"#ooo\n##.#\n.###\n..##":                    `line 1: it is not clear which of ".o#" are solid`,
		"try 8D73 8FFF":                             `line 1: the pack has no block, as this was read as text; share`,
		"Ann: 8D73\nBob: thanks":                    `line 1: the pack has no block, as this was read as text; share`,
		"[10:32] Ann: #...\n[10:32] Ann: ##.":       "line 2: the row has 3 cells",
		"title: Empty\n":                            "line 1: the pack has no block",
		"":                                          "line 1: the pack has no block",
		"name: A\nname: B\ncodes: 8D73":             `line 1: the name "A" has no block`,
		"format: 3\ncodes: 8D73":                    "line 1: the pack needs a newer version",
		"name: " + strings.Repeat("é", 81):          "line 1: the name has 81 characters, over the limit of 80",
		"codes:" + strings.Repeat(" 8D73", 100_001): "line 1: the pack is over the limit of 100,000 blocks",
		strings.Repeat("\n", 16<<20+1):              "line 1: the pack is over the limit of 16 MiB",
	} {
		_, _, err := conveyor.ReadPack(strings.NewReader(text))
		if cause, ok := errors.AsType[*conveyor.PackError](err); !ok || !strings.HasPrefix(cause.Error(), message) {
			t.Errorf("%.40q gave %v, want %q", text, err, message)
		}
	}
}

func wantRoundTrip(t *testing.T, pack conveyor.Pack) {
	text, err := pack.Format()
	if err != nil {
		t.Fatalf("%v", err)
	}
	if again, _, err := conveyor.ReadPack(bytes.NewReader(text)); err != nil || !reflect.DeepEqual(again, pack) {
		t.Fatalf("wrote %#v\nas %q\nread %#v, %v", pack, text, again, err)
	}
}

func TestWritingThenReadingGivesThePackBack(t *testing.T) {
	line := rapid.Map(rapid.StringMatching("[#.x,;:\"/`é█ a-c>：＃|⬛8]{0,12}"), strings.TrimSpace)
	nilIfEmpty := func(lines []string) []string { return append([]string(nil), lines...) }
	lines := rapid.Map(rapid.SliceOfN(line, 0, 2), nilIfEmpty)
	entry := rapid.Custom(func(t *rapid.T) conveyor.Entry {
		return conveyor.Entry{
			Name: line.Draw(t, "name"), Comments: lines.Draw(t, "comments"),
			Block: conveyor.Block(rapid.IntRange(1, 0xFFFE).Draw(t, "block")),
		}
	})
	order := rapid.Custom(func(t *rapid.T) conveyor.Order {
		drawn := conveyor.Order{Name: line.Draw(t, "name"), Comments: lines.Draw(t, "comments")}
		for _, e := range rapid.SliceOfN(entry, 1, conveyor.MaxOrderBlocks).Draw(t, "blocks") {
			drawn.Blocks = append(drawn.Blocks, e.Block)
		}
		shape := rapid.SampledFrom(conveyor.Single.Values())
		for _, part := range rapid.SliceOfN(shape, 1, conveyor.MaxKitParts).Draw(t, "kit") {
			drawn.Kit[part]++
		}
		return drawn
	})
	packs := rapid.Custom(func(t *rapid.T) conveyor.Pack {
		pack := conveyor.Pack{
			Title: line.Draw(t, "title"), Author: line.Draw(t, "author"),
			Header: lines.Draw(t, "header"), Footer: lines.Draw(t, "footer"),
		}
		pack.Orders = append(pack.Orders, rapid.SliceOfN(order, 0, 2).Draw(t, "orders")...)
		fewest := max(0, 1-len(pack.Orders))
		pack.Entries = append(pack.Entries, rapid.SliceOfN(entry, fewest, 4).Draw(t, "entries")...)
		return pack
	})
	for seed := range fewerIfShort(2000, 300) {
		wantRoundTrip(t, packs.Example(seed))
	}
}

func FuzzReadPack(f *testing.F) {
	f.Add([]byte(cleanPack))
	f.Add([]byte("My pack\n\"name: a,\",,\nx,-,-,-\n\n1111\n\n█…\n\n####"))
	f.Add([]byte("\xff\xfec\x00o\x00d\x00e\x00:\x008\x00D\x007\x003\x00"))
	f.Add([]byte("Face\n----\n> ⬛⬜⬜⬜ XOOX\n> ⬛⬛⬜⬛ XOOX\n> ⬜⬛⬛⬛ XOOX\n> ⬜⬜⬛⬛ XOOX\nor 8D73?\n8FFF F9BF"))
	f.Add([]byte("sep=,\nx,,,\n,,,\n,x,x,x\n,,x,x\n```codes：8D73```\n// caf\xe9 é"))
	f.Add([]byte("[10:32] Ann: name: A\n|#| | | |\n|-|-|-|-|\n|#|#|.|#|\n|.|#|#|#|\n| | |#|#|\n- 8D73\n1. 9999"))
	f.Add([]byte("Try these: 8D73 and F9BF!\n" + strings.Repeat("TRUE,FALSE,TRUE,TRUE\n", 4)))
	f.Add([]byte(cleanOrders))
	f.Add([]byte("Order 1: A\nKIT：Corners x2 + a T\n- bar(s)\nname: B\n8FFF F9BF\n// c\norder:\nkit:,2,ess\n8D73"))
	f.Add([]byte("format: 2\nkit: bar\norder: A\nkit: 2 blob\n8D73\norder: B\nkit: 25 single\n8D73"))
	f.Add([]byte("format: 2\norder: A\nkit: tee\ncodes: 8D73 8FFF F9BF 9999\norder: B\nkit: L\nkit: rod"))
	f.Fuzz(func(t *testing.T, data []byte) {
		pack, _, err := conveyor.SalvagePack(bytes.NewReader(data))
		if err == nil {
			wantRoundTrip(t, pack)
		} else if cause, ok := errors.AsType[*conveyor.PackError](err); !ok || cause.Line < 1 {
			t.Fatalf("an error without a line: %v", err)
		}
	})
}

func BenchmarkReadPack(b *testing.B) {
	for _, blocks := range []int{10_000, 100_000} {
		text := strings.Repeat("name: Faucet\n#...\n##.#\n.###\n..##\n\n", blocks)
		b.Run(fmt.Sprint(blocks), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				read(b, text)
			}
		})
	}
}
