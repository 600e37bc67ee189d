package conveyor_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
)

const faucetRows = "#...\n##.#\n.###\n..##\n"

// blankCells writes a row as a spreadsheet copies it when the holes are left empty.
func blankCells(row string) string {
	return strings.ReplaceAll(strings.Join(strings.Split(row, ""), "\t"), ".", "")
}

// wantSalvaged checks the title, and then what summary gives.
func wantSalvaged(t *testing.T, text, wanted string) {
	t.Helper()
	pack, faults, err := conveyor.SalvagePack(strings.NewReader(text))
	if got := pack.Title + "|" + summary(pack, faults); got != wanted || err != nil {
		t.Errorf("%q gave %q and %v %v, want %q", text, got, faults, err, wanted)
	}
}

func TestPastedSamples(t *testing.T) {
	for name, wanted := range map[string]string{
		"chat":             "Here is my pack|8D73",
		"codes-first":      "|8FFF F9BF 8D73",
		"emoji-then-plain": "My pack|8D73 F99F",
		"letter-o":         "|9999 F99F",
		"mixed":            "日本語 café|蛇口=8D73",
		"sepline":          "|8D73",
		"sheet-blank":      "|8D73",
	} {
		text, err := os.ReadFile("testdata/pasted/" + name + ".blocks")
		if err != nil {
			t.Fatal(err)
		}
		wantSalvaged(t, string(text), wanted)
	}
}

func TestLayouts(t *testing.T) {
	for _, c := range []struct{ text, wanted string }{
		{"#... ####\n##.# #..#\n.### #..#\n..## ####", "|8D73 F99F"},
		{"1,0,0,0,,1,1,1,1\n1,1,0,1,,1,0,0,1\n0,1,1,1,,1,0,0,1\n0,0,1,1,,1,1,1,1", "|8D73 F99F"},
		{"#... | ####\n##.# | #..#\n.###\n..## | ####\n\ncodes: 8FFF", "|8FFF skipped@3"},
		{"Taps\n----\n" + faucetRows, "Taps|8D73"},
		{"Taps\n----\n\n" + faucetRows, "Taps|8D73"},
		{"Tap\n---\n" + faucetRows + "---\n" + faucetRows, "Tap|8D73 8D73"},
		{"====\nTaps\n====\n" + faucetRows, "Taps|8D73"},
		{"****\nBox 1\n****\n\n" + faucetRows, "Box 1|8D73 warning@1"},
		{"Taps\n----\nxx-x\n-xxx\n--xx", "Taps|0D73"},
		{faucetRows + "ok...\n\nok...\n\nand this\n" + faucetRows + "...", "|8D73 8D73"},
		{"Ann wrote this\n> #...\n> ##.#\n> .###\n> ..##\nI like it", "Ann wrote this|8D73"},
		{strings.Repeat("talk ", 20) + "\n" + faucetRows, "|8D73"},
		{"```#...\n##.#\n.###\n..##```\n```8FFF F9BF```", "|8D73 8FFF F9BF"},
		{"8D73\n9999\n8000", "|8D73 9999 8000"},
		{"codes: (8D73), F9BF.", "|8D73 F9BF"},
	} {
		wantSalvaged(t, c.text, c.wanted)
	}
}

func TestBlankCellsAreHoles(t *testing.T) {
	for _, c := range []struct{ text, wanted string }{
		{"x\nx\tx\t\tx\n\tx\tx\tx\n\t\tx\tx", "|8D73"},
		{",x,,,,\n,x,x,,x,\n,,x,x,x,\n,,,x,x,", "|8D73"},
		{";;;\n;1;1;\n;;;\n;1;;", "|0604"},
		{"x,,,,,\nx,,,,,\nx,,,,,\nx,x,,,,", "|888C"},
		{"Taps,,,\n,,,\nx,,,\nx,x,,x\n,x,x,x\n,,x,x\n,,,\nx,x,x,x\nx,,,x\nx,,,x\nx,x,x,x", "Taps|8D73 F99F"},
		// Neither the columns of the first nor the rows of the second can be known.
		{",x,,,,\n,x,,,,\n,x,,,,\n,x,x,,,\ncodes: 8FFF", ".x....|8FFF warning@1"},
		{",,,\nx,,,\nx,,,\nx,x,,\n,,,\ncodes: 8FFF", "|8FFF skipped@2"},
	} {
		wantSalvaged(t, c.text, c.wanted)
	}
}

// labelled puts a label before each of Faucet's rows.
func labelled(label string) string {
	return label + strings.Join(strings.Fields(faucetRows), "\n"+label) + "\n"
}

func TestChatLines(t *testing.T) {
	for _, label := range []string{
		"[10:32] Ann: ", "[10:32:05] <Ann> ", "10:32 Ann Lee: ", "[9:05 PM] Ann: ", "> [10:32] Ann: ",
		"[25/12/2026, 10:32:05] Ann: ", "25/12/26, 10:32 - Ann: ", "[10:32, 25/12/2026] Ann: ",
	} {
		wantSalvaged(t, labelled(label), "|8D73")
		wantSalvaged(t, label+faucetRows, "|8D73")
		wantSalvaged(t, label+"name: Tap\n"+labelled(label)+label+"100\n"+label+"F9BF", "|Tap=8D73 F9BF")
	}
	wantSalvaged(t, "[10:32] Ann: hello\n"+faucetRows, "[10:32] Ann: hello|8D73")
	// With no time, the speaker cannot be told from a key.
	wantSalvaged(t, labelled("Ann: ")+"codes: 8FFF", "|8FFF warning@1 warning@2 warning@3 warning@4")
}

func TestMarkdownTables(t *testing.T) {
	const (
		first = "| # | . | . | . |\n"
		rule  = "|---|:-:|---|--:|\n"
		rest  = "| # | # | . | # |\n| . | # | # | # |\n| . | . | # | # |\n"
	)
	for _, c := range []struct{ text, wanted string }{
		{first + rule + rest, "|8D73"},
		{first + "|-|-|-|-|\n" + rest, "|8D73"},
		{"| A | B | C | D |\n" + rule + first + rest, "|8D73"},
		{"Taps\n| | | | |\n" + rule + first + rest + "also 9999", "Taps|8D73 warning@8"},
		{"name: Tap\n" + strings.NewReplacer(".", " ", "#", `\#`).Replace(first+rule+rest), "|Tap=8D73"},
		{"x|-|-|-\n-|-|-|-\n-|x|x|x\n-|-|x|x", "|8073"},
		{first + rule + first + rest + "\ncodes: 8FFF", "| # | . | . | . ||8D73 8FFF warning@1"},
	} {
		wantSalvaged(t, c.text, c.wanted)
	}
}

func TestCheckboxes(t *testing.T) {
	for _, words := range [][2]string{{"TRUE,", "FALSE,"}, {"True\t", "False\t"}, {`"WAHR";`, `"FALSCH";`}} {
		rows := strings.NewReplacer("#", words[0], ".", words[1]).Replace(faucetRows)
		wantSalvaged(t, "Taps\n"+rows+"\n"+rows, "Taps|8D73 8D73")
	}
	wantSalvaged(t, faucetRows+"\nTRUE,FALSE,TRUE,TRUE", "|8D73 warning@6")
	wantSalvaged(t, "True or false\n"+faucetRows, "True or false|8D73")
	wantSalvaged(t, "True False True\n"+faucetRows, "True False True|8D73")
}

func TestCodesInListsAndSentences(t *testing.T) {
	for _, c := range []struct{ text, wanted string }{
		{"- 8D73", "|8D73"},
		{"1. 8D73\n2. 9999\n3) `8001`", "|8D73 9999 8001"},
		{"Mine\n* 9999\n* F9BF\n- 1000\n\n" + faucetRows, "Mine|9999 F9BF 1000 8D73"},
		{"Try these: 8D73, F9BF and 8FFF!", "|8D73 F9BF 8FFF"},
		{faucetRows + "F9BF or 9999?", "|8D73 F9BF 9999"},
		// The rest are in doubt, so each stays text and its line is named.
		{"1. ACE1\n" + faucetRows, "1. ACE1|8D73 warning@1"},
		{"Taps\nBased on: F9BF and 8FFF\n" + faucetRows, "Taps|8D73 warning@2"},
		{"Taps\nTry this: 4945!\n" + faucetRows, "Taps|8D73 warning@2"},
		{faucetRows + "9999 is like this: F9BF", "|8D73 warning@5"},
		{faucetRows + "Try these: F9BF and 8FF", "|8D73 warning@5"},
		{faucetRows + "also 9999", "|8D73 warning@5"},
		{faucetRows + "also FACE", "|8D73 warning@5"},
		{faucetRows + "a nice face for 2026", "|8D73"},
	} {
		wantSalvaged(t, c.text, c.wanted)
	}
}

func TestNoSilentGuessAtWhichMarkIsSolid(t *testing.T) {
	for _, c := range []struct{ solid, hole, wanted string }{
		{"O", ".", "|8D73 8FFF warning@1"},
		{"🟩", "⬛", "|8D73 8FFF warning@1"},
		{"🟥", "🟦", "|8FFF skipped@1"},
		{"@", "+", "|8FFF skipped@1"},
		{"🍎", "🍌", "|8FFF skipped@1"},
		{"S", "H", "|8FFF skipped@1"},
	} {
		wantSalvaged(t, strings.NewReplacer("#", c.solid, ".", c.hole).Replace(faucetRows)+"\ncodes: 8FFF", c.wanted)
	}
	wantSalvaged(t, "🟩⬛⬜⬜\n🟩🟩⬜🟩\n⬜🟩🟩🟩\n⬜⬜🟩🟩\ncodes: 8FFF", "|8FFF skipped@1")
}

func TestTitlesThatResembleBlocksStayTitles(t *testing.T) {
	quiet := []string{
		"Face", "2026", "2000", "Dead Beef", "Cafe 2026", "Box 1", "Oxo", "Top 1000", "Pack #001", "Anna",
		">>> Mine <<<", "題：蛇口", "＃１ Pack", "No...", "⬛ Squares ⬜",
	}
	for _, between := range []string{"\n", "\n\n", "\n====\n"} {
		for _, title := range quiet {
			wantSalvaged(t, title+between+faucetRows, title+"|8D73")
		}
		for _, title := range []string{"ACE1", "9999", "XOXO"} {
			wantSalvaged(t, title+between+faucetRows, title+"|8D73 warning@1")
		}
	}
}

func TestStrayBytes(t *testing.T) {
	wantSalvaged(t, "title: Café \xff\xfd\n"+faucetRows, "Café ÿý|8D73")
	wantSalvaged(t, "title: Taps\n// \x00\n"+faucetRows, "Taps|8D73 warning@2")
	// This is all Windows-1252, though two of its bytes happen to be UTF-8 as well.
	wantSalvaged(t, "title: CAF\xc9\x85 \xe9\n"+faucetRows, "CAFÉ… é|8D73")
}

func pickFrom(random *rand.Rand, choices ...string) string { return choices[random.IntN(len(choices))] }

// scribble writes a block in one of the ways that people might, readable or not.
func scribble(random *rand.Rand, block conveyor.Block) string {
	pick := func(choices ...string) string { return pickFrom(random, choices...) }
	if random.IntN(4) == 0 {
		code := block.Code()
		return pick(
			code, strings.ToLower(code), "codes: "+code, "`"+code+"`", "> "+code, "```"+code+"```",
			"- "+code, "1. "+code, "Try this: "+code+"!", "[10:32] Ann: "+code,
		)
	}
	pair := pick("# .", "X O", "1 0", "⬛ ⬜", "🟩 ⬛", "■ □", "＃ ．", "O .", "@ +", "S H", "🍎 🍌", "[] __")
	before := pick("", "", "", "  ", "> ", "| ", "* ", "row ", "[10:32] Ann: ")
	between := pick("", "", " ", ",", "\t")
	if before == "row " {
		pair = "# ."
	}
	solid, hole, _ := strings.Cut(pair, " ")
	rows := strings.Fields(block.Solid().String())
	for i, row := range rows {
		spread := strings.Join(strings.Split(row, ""), between)
		rows[i] = before + strings.NewReplacer("#", solid, ".", hole).Replace(spread)
	}
	if random.IntN(8) == 0 {
		rows[random.IntN(len(rows))] += pick("?", "#")
	}
	return strings.Join(rows, "\n")
}

func TestNoBlockIsSkippedWithoutAWord(t *testing.T) {
	type placed struct {
		block       conveyor.Block
		first, last int
	}
	for seed := range uint64(fewerIfShort(5000, 500)) {
		random := rand.New(rand.NewPCG(seed, 0))
		text := "My pack\nby me\n\n"
		var blocks []placed
		for range 1 + random.IntN(4) {
			text += pickFrom(random, "", "", "try this one\n", "name: Tap\n", "// note\n")
			p := placed{block: conveyor.Block(0x2100 + random.IntN(0xD000)), first: strings.Count(text, "\n") + 1}
			text += scribble(random, p.block)
			p.last = strings.Count(text, "\n") + 1
			text += pickFrom(random, "\n\n", "\nwhat do you think?\n\n")
			blocks = append(blocks, p)
		}
		pack, faults, err := conveyor.SalvagePack(strings.NewReader(text + "codes: 0001"))
		if err != nil {
			t.Fatalf("seed %d: %v in\n%s", seed, err, text)
		}
		for _, p := range blocks {
			named := func(fault *conveyor.PackError) bool { return fault.Line >= p.first && fault.Line <= p.last }
			if !slices.Contains(pack.Blocks(), p.block) && !slices.ContainsFunc(faults, named) {
				got := fmt.Sprint(summary(pack, nil), faults)
				t.Fatalf("seed %d: got %s, want %s or a word about it, in\n%s", seed, got, p.block.Code(), text)
			}
		}
	}
}
