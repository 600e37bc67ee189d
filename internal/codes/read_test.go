package codes_test

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/conveyor/conveyor/internal/codes"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris"
)

// fold breaks text into lines of that many characters.
func fold(text string, width int) string {
	var lines []string
	for line := range slices.Chunk([]rune(text), width) {
		lines = append(lines, string(line))
	}
	return strings.Join(lines, "\n")
}

func reply(text string) string { return "> " + strings.ReplaceAll(text, "\n", "\n> ") }

// messages are the ways that people pass on a text. Each must read as the text itself does.
func messages(text string) map[string]string {
	return map[string]string{
		"in quotation marks": `"` + text + `"`,
		"in curly marks":     "She sent “" + text + "”.",
		"in a reply":         "On Friday, Ann wrote:\n" + reply(text) + "\n\nWell played!",
		"in two replies":     reply(reply(text)),
		"fenced":             "```\n" + text + "\n```",
		"fenced tightly":     "```" + text + "```",
		"fenced, with talk":  "Here it is\n~~~text\n" + text + "\n~~~\n40 lines would be harder.\n",
		"fenced in a reply":  reply("```\n" + text + "\n```"),
		"labelled":           "code: " + text,
		"below talk":         "I got 31 lines and it was a\n" + text,
		"below Russian":      "Вот моя игра\n" + text,
		"below Chinese":      "这是我的游戏\n" + text,
		"zero-width spaces":  "\u200B" + strings.ReplaceAll(text, "\n", "\u200B\n\u2060") + "\u200B",
	}
}

// wantSameGame checks that a message gives that game, and no warning.
func wantSameGame(t *testing.T, name, message string, game match.Report) {
	t.Helper()
	r, err := codes.ReadReplay(strings.NewReader(message))
	if err != nil {
		t.Errorf("%s: got %v, want the game, from\n%.400s", name, err, message)
		return
	}
	got, err := r.Check()
	if err != nil {
		t.Errorf("%s: got %v, want the game to play, from\n%.400s", name, err, message)
		return
	}
	if hashOf(got) != hashOf(game) || len(r.Warnings) > 0 {
		t.Errorf("%s: got hash %s and warnings %v, want hash %s and none, from\n%.400s",
			name, hashOf(got), r.Warnings, hashOf(game), message)
	}
}

// lostGame plays HATETRIS at random until it is lost, and returns its code in each spelling.
func lostGame(t *testing.T, seed int) (raw, hex, base2048 string) {
	t.Helper()
	chance := rng.Source(seed)
	var moves strings.Builder
	for range 1000 {
		moves.WriteByte("DDDDDDLLRRU"[chance.Below(11)])
	}
	report := checkTetris(t, moves.String())
	raw = moves.String()[:report.Ticks]
	return raw, inHex(raw), report.Code
}

// inHex writes moves two to a digit, in groups of four digits.
func inHex(moves string) string {
	if len(moves)%2 == 1 {
		moves += "D"
	}
	var digits strings.Builder
	for pair := range slices.Chunk([]byte(moves), 2) {
		first, second := strings.IndexByte("LRDU", pair[0]), strings.IndexByte("LRDU", pair[1])
		fmt.Fprintf(&digits, "%X", 4*first+second)
	}
	return strings.ReplaceAll(fold(digits.String(), 4), "\n", " ")
}

// stacked is the Base65536 code of a game of nothing but falling, which ends after 90 moves.
var stacked = strings.Repeat("𤆻", 5) + "𤺻"

func wantCodeInMessages(t *testing.T, code string) {
	t.Helper()
	game := check(t, code)
	for _, width := range []int{1 << 20, 72, 23} {
		for name, message := range messages(fold(code, width)) {
			wantSameGame(t, name, message, game)
		}
		wantSameGame(t, "wrapped", fold(code, width), game)
		wantSameGame(t, "in a sentence", "Try "+fold(code, width)+" if you dare", game)
		wantSameGame(t, "with soft hyphens", strings.ReplaceAll(fold(code, width), "\n", "\u00AD\u200D"), game)
	}
}

func TestCodesInMessages(t *testing.T) {
	games := 4
	if testing.Short() {
		games = 1
	}
	for seed := range games {
		raw, hex, base2048 := lostGame(t, seed)
		wantCodeInMessages(t, raw)
		wantCodeInMessages(t, hex)
		wantCodeInMessages(t, base2048)
	}
	wantCodeInMessages(t, stacked)
}

func TestRecordGamesInMessages(t *testing.T) {
	for _, game := range recordGames(t) {
		message := "My best, at 31:\n" + reply(fold(game.code, 60)) + "\nI hope you like it"
		wantSameGame(t, game.name, message, check(t, game.code))
	}
}

func TestCodeWrappedAtEveryWidth(t *testing.T) {
	_, _, code := lostGame(t, 1)
	for width := 4; width < len([]rune(code)); width++ {
		wantSameGame(t, fmt.Sprint("width ", width), fold(code, width), check(t, code))
	}
}

func TestReplaysInMessages(t *testing.T) {
	for _, text := range []string{written, kept(t, "conveyor-zen.replay"), tetrisHead + "seed: \"it's\"\ninput:"} {
		for name, message := range messages(strings.TrimSpace(text)) {
			wantSameGame(t, name, message, check(t, text))
		}
	}
}

// forTwo has each way to write a line for two seats, and each after a blank line, where talk might start.
const forTwo = tetrisHead + "mode: versus\nopponent: 2\ndas: 4 | 9\nresult: ticks=65 score=0 reason=forfeit\n" +
	"input:\n\n1 cw | left\n\n1 | hard\n\n1 left|cw!\n\n1|soft\n\n30 |\n\n30\n\n1 | forfeit\n"

func TestGameForTwoInMessages(t *testing.T) {
	for name, message := range messages(strings.TrimSpace(forTwo)) {
		wantSameGame(t, name, message, check(t, forTwo))
	}
	const cutUp = tetrisHead + "mode: versus\ninput:\n1 hard |\nand then\n1 | hard\n"
	_, err := codes.ReadReplay(strings.NewReader(cutUp))
	if !strings.HasPrefix(fmt.Sprint(err), "line 6: the replay's input is cut in two") {
		t.Errorf("got %v, want the input to be cut in two at line 6", err)
	}
}

func TestWrappedHeaderLines(t *testing.T) {
	for _, text := range []string{
		conveyorHead + "blocks: 8D73|8FFF\npool: 8FFF 8D73|9FFF|1FFF\ninput:\n3000",
		tetrisHead + "queue: OO|II\nresult: ticks=2|score=72\ninput:\n1 hard\n1 hard!",
	} {
		wantSameGame(t, "wrapped", strings.ReplaceAll(text, "|", "\n"), check(t, strings.ReplaceAll(text, "|", " ")))
	}
}

func TestTalkIsNotACode(t *testing.T) {
	for _, talk := range []string{
		"Conveyor", "thankyou", "lol", "приветик", "你好世界", "Conveyor\nsoftware", `"absolute"`, "code: whatever",
		"Ｉ like it", "Это моя лучшая игра", "这是我的游戏，你好", "αυτό είναι καλό", "यह मेरा खेल है", "a bad decade, DUDE",
		"Codes: 8D73 8FFF 9FF9 1FFF AAAA", "commit 9f2c41d07be35a68c1d94e0f7a23b5c6", "AAAAAAAAAAAAAAAAAAAA, no!",
		"It took 5μs, or 5µs", "see https://example.com/a/b?c=2026",
	} {
		r, err := codes.ReadReplay(strings.NewReader(talk))
		if r != nil || !strings.Contains(fmt.Sprint(err), "this is not a replay") {
			t.Errorf("%q: got error %v, want it refused as not a replay", talk, err)
		}
	}
}

// complaint returns the error of reading a text or, if there is none, its warnings.
func complaint(text string) string {
	r, err := codes.ReadReplay(strings.NewReader(text))
	if cause, ok := errors.AsType[*replay.Error](err); ok {
		return "error at " + cause.Error()
	}
	if len(r.Warnings) == 0 {
		return "nothing"
	}
	return fmt.Sprint("warning at ", r.Warnings[0])
}

func TestMessagesThatGetASentence(t *testing.T) {
	raw, hex, code := lostGame(t, 2)
	letters := []rune(code)
	head, tail := string(letters[:16]), string(letters[16:])
	for _, c := range []struct{ message, want string }{
		{"Hi\n" + code + "\nand mine is\n" + code, "error at line 4: here is a second HATETRIS code"},
		{"Hi\n" + hex + "\n\n" + code, "error at line 4: here is a second HATETRIS code, or more of the one on line 2"},
		{head + "\n(continued)\n" + tail, "error at line 3: here is a second HATETRIS code"},
		{"Hi\n" + raw + "\n" + raw, "warning at line 2: the game ends before its HATETRIS code does"},
		{"Hi\n" + head + "é" + tail, "error at line 2: the HATETRIS code is damaged"},
		{"Hi\n\ncode: " + head + "…", "warning at line 3: the HATETRIS code stops before its game ends"},
		{`"` + raw + raw + `"`, "warning at line 1: the game ends before its HATETRIS code does"},
		{"Hi 11\n" + strings.Repeat("AAAA ", 11) + "A2", "error at line 2: it is not clear where"},

		{"Hi\n" + reply(tetrisHead+"colour: red\ninput:"), `error at line 4: unknown key "colour"`},
		{"Hi\n```\n" + tetrisHead + "input:\n1 jump\n```", `error at line 6: unknown button "jump"`},
		{"Hi\n" + tetrisHead + "input:\n1 left jump", `error at line 5: unknown button "jump"`},
		{"Hi\n" + tetrisHead + "input:\n1 jump left now", `error at line 5: unknown button "jump"`},
		{"Hi\n" + tetrisHead + "input:\nl hard", "error at line 5: an input line starts with a number"},
		{"Hi\nconveyor-replay 2\n", "error at line 2: the replay needs a newer version"},
		{"```\n" + tetrisHead + "input:\n5\n```\n```\n1 hard\n```", "error at line 6: the replay's input is cut"},
		{tetrisHead + "input:\n5\nand then\n1 hard", "error at line 5: the replay's input is cut in two"},
		{tetrisHead + "input:\n5\n" + written, "error at line 5: a second replay starts here"},
		{tetrisHead + "input:\n5\n\nWhat do you think?", "warning at line 6: this line is not input"},
		{tetrisHead + "input:\n5\n\n40 lines at last", "warning at line 6: this line is not input"},

		{tetrisHead + "seed: abc // note\ninput:", `warning at line 3: the "//" and what follows are part of the seed`},
		{"Hi\n" + reply(conveyorHead+"seed: \"abc\"// note\ninput:"), `warning at line 4: the "//" and what follows`},
		{tetrisHead + "seed: abc\u200B\ninput:", "warning at line 3: the seed holds an invisible character"},
		{tetrisHead + "seed: \"abc // note\"\ninput:", "nothing"},
		{tetrisHead + "seed: https://example.com\ninput:", "nothing"},
	} {
		if got := complaint(c.message); !strings.HasPrefix(got, c.want) {
			t.Errorf("got %q, want %q, from\n%s", got, c.want, c.message)
		}
	}
}

func TestCodeCutShortGetsASentence(t *testing.T) {
	_, _, code := lostGame(t, 3)
	letters := []rune(code)
	for length := 1; length < len(letters)-1; length++ {
		message := "code:\n" + fold(string(letters[:length]), 20)
		if complaint(message) == "nothing" {
			t.Errorf("got no error or warning, want one, from\n%s", message)
		}
	}
}

func TestZeroWidthSpaceAnywhereOutsideASeed(t *testing.T) {
	_, _, code := lostGame(t, 0)
	for _, text := range []string{code, strings.Replace(written, "seed: 7\n", "", 1)} {
		game := check(t, text)
		for i := range text {
			wantSameGame(t, fmt.Sprint("at byte ", i), text[:i]+"\u200B"+text[i:], game)
		}
	}
}

func TestNoteAfterASeedStaysPartOfIt(t *testing.T) {
	config, _ := match.TetrisConfig(read(t, tetrisHead+"seed: abc // note\ninput:").Setup)
	want(t, "seed", config.Seed, "abc // note")
}

func TestWhatFormatWritesGivesNoWarning(t *testing.T) {
	for _, seed := range []string{"abc // note", "//", `"a" // b`, "a\u200Bb", "👩\u200D🚀"} {
		for _, kind := range match.Kinds() {
			setup := read(t, "conveyor-replay 1\ngame: "+string(kind)+"\ninput:").Setup.Seeded(seed)
			live := record(t, setup)
			drop := match.TetrisInput(tetris.Input{Pressed: tetris.HardDrop}, false)
			live.Step(slices.Repeat([]match.Input{drop}, setup.Seats()))
			text := strings.TrimRightFunc(string(live.Snapshot().Format()), unicode.IsSpace)
			want(t, "complaint about seed "+seed, complaint(text), "nothing")
			wantSameGame(t, "fenced, with seed "+seed, "```\n"+text+"\n```", check(t, text))
		}
	}
}

func BenchmarkReadMessage(b *testing.B) {
	for _, size := range []int{1 << 18, 1 << 22} {
		text := strings.Repeat("> a be 31 x\n", size/12) + stacked
		b.Run(fmt.Sprint(size>>10, "KiB"), func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				read(b, text)
			}
		})
	}
}

// FuzzQuoting checks that quoting never changes a game without a word.
func FuzzQuoting(f *testing.F) {
	f.Add(written)
	f.Add("Hi\n```\n" + conveyorHead + "seed: a // b\npool: 8FFF\n8D73\ninput:\n1 rush```\nBye")
	f.Add("code: 1 " + fold(stacked, 4) + " a")
	f.Add("“௨ටໃݹ௨\nටໃݹठ” AAAA AAAA AAA2")
	f.Fuzz(func(t *testing.T, text string) {
		r, err := codes.ReadReplay(strings.NewReader(text))
		if cause, ok := errors.AsType[*replay.Error](err); err != nil && (!ok || cause.Line < 1) {
			t.Fatalf("got %v, want an error with a line", err)
		}
		if err != nil || !strings.HasPrefix(text, "conveyor-replay") || strings.Contains(text, "\r") {
			return
		}
		quoted, err := codes.ReadReplay(strings.NewReader(reply(text)))
		if err == nil && len(r.Warnings)+len(quoted.Warnings) == 0 {
			want(t, "the quoted game", string(quoted.Format()), string(r.Format()))
		}
	})
}

func TestReplaysAsPeopleSaveThem(t *testing.T) {
	utf16 := "\xff\xfe" + strings.Join(strings.Split(written, ""), "\x00") + "\x00"
	for _, text := range []string{
		strings.ReplaceAll(written, "\n", "\r\n"),
		strings.ReplaceAll(written, "\n", " \n\n  "),
		"\uFEFF" + written,
		utf16,
		strings.ToUpper(written),
		strings.ReplaceAll(written, "input:", "// A spin.\ninput :"),
		strings.TrimSpace(written),
		"// Mine.\n" + written,
	} {
		want(t, "hash", hashOf(check(t, text)), hashOf(check(t, written)))
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(conveyorHead + "mode: orders\norder: A\nkit: bar, 1\npair\ncodes: 8FFF F9FF\n" +
		"input:\n1 place 1 bar 0 1,0\nhint"))
	f.Add([]byte(conveyorHead + "mode: contract\ngrade: 2\ndeal: tee bar\ninput:\n1 scrap tee\n1 take 1\ntake care"))
	f.Add([]byte(written))
	f.Add([]byte(forTwo))
	f.Add([]byte(conveyorHead + "mode: team\nblocks: 8D73\ninput:\n1 place 1 tee 0 1,0 | rush\n1 | lift 1 1,0\n"))
	f.Add([]byte(tetrisHead + "rules: classic\nturning: ars\npiece: T 0 3,1 4,1 5,1 4,0\n" +
		"das: 3\nhold: next\nresult: ticks=1 score=0\ninput:\n1 hold!\nhash 0\n"))
	f.Add([]byte(conveyorHead + "mode: puzzles\nblocks: 8D73\npool: 8FFF\n" +
		"input:\n1 rush place 1 tee 0 1,0\n1 lift 1 1,0\nundo\n1 hint 1\n"))
	f.Add([]byte("௨ටໃݹ௨ටໃݹठ"))
	f.Add([]byte("𤆻𤆻𡚻"))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := codes.ReadReplay(bytes.NewReader(data))
		if cause, ok := errors.AsType[*replay.Error](err); err != nil && (!ok || cause.Line < 1) {
			t.Fatalf("an error without a line: %v", err)
		}
		if err != nil || r.Ticks() > 5000 {
			return
		}
		first, mismatch := r.Check()
		again, mismatchAgain := read(t, string(r.Format())).Check()
		if !reflect.DeepEqual(first, again) || (mismatch == nil) != (mismatchAgain == nil) {
			t.Fatalf("got %+v and %v, want %+v and %v, after it was written as\n%s",
				again, mismatchAgain, first, mismatch, r.Format())
		}
	})
}
