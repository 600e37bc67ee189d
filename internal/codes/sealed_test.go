package codes_test

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/assets"
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/challenge"
	"github.com/conveyor/conveyor/internal/codes"
	"github.com/conveyor/conveyor/internal/codes/sealed"
)

const page = "https://example.com/conveyor/"

func challengeOf(t testing.TB, name string) string {
	t.Helper()
	code, err := challenge.Make(read(t, written), name)
	if err != nil {
		t.Fatal(err)
	}
	return code
}

var giftPack = conveyor.Pack{
	Title: "For Bo: *hard*", Author: "Zoë",
	Entries: []conveyor.Entry{{Name: "Last first", Block: 0xF9BF}, {Block: 0x8D73}, {Name: "codes: 1", Block: 0x8D73}},
	Orders: []conveyor.Order{
		{Name: "Один", Blocks: []conveyor.Block{0x8FFF}, Kit: conveyor.Kit{conveyor.Bar: 1}},
		{Blocks: []conveyor.Block{0x8FFF, 0xF9BF}, Kit: conveyor.Kit{conveyor.Bar: 1, conveyor.Corner: 1}},
	},
}

func linkOf(t testing.TB, page string, pack conveyor.Pack, mode conveyor.Mode) string {
	t.Helper()
	link, err := codes.PackLink(page, pack, mode)
	if err != nil {
		t.Fatal(err)
	}
	return link
}

// chats are the messages that a code or its link may come in.
func chats(code, link string) map[string]string {
	all := map[string]string{
		"as a Markdown link":   "[" + link[:len(page)+20] + "…](" + link + ")",
		"twice":                "<" + link + "|" + link + ">",
		"in a sentence":        "Beat (" + link + ")! It took me 3 tries.",
		"in bold":              "**" + code + "**",
		"in JSON":              fmt.Sprintf(`{"text": %q}`, fold(link, 40)),
		"in a web page":        strings.ReplaceAll(reply(fold(link, 40)), "\n>", "<br>&gt;"),
		"in a mail's source":   strings.ReplaceAll(fold(strings.Replace(link, "=", "=3D", 1), 75), "\n", "=\r\n"),
		"from an address bar":  strings.ReplaceAll(fold(code, 30), "\n", "%20"),
		"with added hyphens":   strings.ReplaceAll(fold(code, 30), "\n", "-\n"),
		"in several messages":  "[10:32] Ann: " + strings.ReplaceAll(fold(code, 50), "\n", "\n[10:33] Ann: ") + " bye",
		"saved as UTF-16":      "\xff\xfe" + strings.Join(strings.Split(link, ""), "\x00") + "\x00",
		"with a tracking tail": link + "?utm_source=chat",
	}
	for _, width := range []int{1, 4, 23, 72, 1 << 20} {
		for name, message := range messages(fold(code, width)) {
			all[fmt.Sprint("a code ", name, " at width ", width)] = message
		}
		for name, message := range messages(fold(link, width)) {
			all[fmt.Sprint("a link ", name, " at width ", width)] = message
		}
	}
	return all
}

func TestChallengesInMessages(t *testing.T) {
	code := challengeOf(t, "Ann")
	for name, message := range chats(code, challenge.Link(page, code)) {
		wantSameGame(t, name, message, check(t, written))
		c := codes.Recognize(message).Named("message.txt")
		if c.Meaning != codes.Game || c.Challenge == nil || c.Challenge.Code != code {
			t.Errorf("%s: got meaning %d and %v, want the challenge, from\n%s", name, c.Meaning, c.Err(), message)
		}
	}
}

func TestPackLinksInMessages(t *testing.T) {
	code, link := linkOf(t, "", giftPack, conveyor.Orders), linkOf(t, page, giftPack, conveyor.Orders)
	for name, message := range chats(code, link) {
		c := codes.Recognize(message)
		if c.Meaning != codes.Blocks || c.Mode != conveyor.Orders || !reflect.DeepEqual(c.Pack, giftPack) {
			t.Errorf("%s: got %+v, want the pack, from\n%s", name, c, message)
		}
	}
}

func TestEveryCutAndEveryChangeGetsASentence(t *testing.T) {
	code := challengeOf(t, "Ann")
	wantError := func(message string, wanted ...string) {
		t.Helper()
		got := complaint(message)
		for _, sentence := range wanted {
			if strings.HasPrefix(got, "error at line 2: the challenge "+sentence) {
				return
			}
		}
		t.Errorf("got %q, want one of %q, from\n%s", got, wanted, message)
	}
	const cut, altered, newer = "is cut short", "has been altered", "needs a newer version"
	for at := range len(code) {
		wantError("Hi\n"+challenge.Link(page, code[:at]), cut)
		wantError("Hi\n"+challenge.Link(page, code[:at])+"… "+strings.Repeat("Read more. ", 40), cut, altered, newer)
		wantError("Hi\n"+challenge.Link(page, code[:at]+code[at+1:]), cut, altered)
		other := "x"
		if code[at] == 'x' {
			other = "y"
		}
		changed := "Hi\n" + challenge.Link(page, code[:at]+other+code[at+1:])
		// A change to the length cannot be told from a cut.
		if at < len("CVYC10000") {
			wantError(changed, cut, altered)
		} else {
			wantError(changed, altered)
		}
	}
	wantError("Hi\n"+code[:40], cut)
	wantError("Hi\nCVYC2"+code[5:], newer)
	wantError("Hi\n"+strings.ToLower(challenge.Link(page, code)), altered)

	answer := challengeOf(t, "Bo")
	want(t, "two", complaint(reply(code)+"\n"+answer),
		"error at line 2: there is a second challenge or pack's link here; give one at a time")
	wantError(reply(code)+"\n"+answer[:50], cut)
}

func TestALinkInAPackOrAReplayLeavesItOne(t *testing.T) {
	link := challenge.Link(page, challengeOf(t, "Ann"))
	for _, text := range []string{"// " + link + "\n8D73", "Beat me: " + link + "\n\n#...\n##.#\n.###\n..##"} {
		pack, _, err := codes.ReadBlocks(text)
		want(t, "the pack", fmt.Sprint(codes.ShareCodes(pack, ""), err), "8D73<nil>")
	}
	seeded := tetrisHead + "seed: " + link + "\ninput:\n1"
	for _, text := range []string{seeded, reply(seeded)} {
		c := codes.Recognize(text)
		want(t, "a replay and no challenge", c.Replay != nil && c.Challenge == nil, true)
	}
}

func TestRecognizeLink(t *testing.T) {
	fragmentOf := func(link string) string { return strings.TrimPrefix(link, page+"#") }
	code := challengeOf(t, "Ann")
	describe := func(fragment string) string {
		c, ours := codes.RecognizeLink(fragment)
		switch {
		case !ours:
			return "not ours"
		case c.Err() != nil:
			return c.Err().Error()
		case c.Challenge != nil:
			return "from " + c.Challenge.Name
		}
		return fmt.Sprint(c.Mode, " ", codes.ShareCodes(c.Pack, " "))
	}
	puzzles := fragmentOf(linkOf(t, page, giftPack, conveyor.Puzzles))
	for fragment, wanted := range map[string]string{
		"blocks=8D73,F9BF":                     "arcade 8D73 F9BF",
		puzzles:                                "puzzles F9BF 8D73 8D73",
		puzzles[:60]:                           "the pack's link is cut short; copy all of it again",
		fragmentOf(challenge.Link(page, code)): "from Ann",
		"challenge%3D" + code + ").":           "from Ann",
		"challenge=":                           "the challenge is cut short; copy all of it again",
		"top":                                  "not ours",
	} {
		want(t, fragment, describe(fragment), wanted)
	}
}

// The sample was made by the first version, and is never made again.
func TestKeptPackLink(t *testing.T) {
	link, err := os.ReadFile("testdata/pack-1.link")
	want(t, "error", err, nil)
	c := codes.Recognize(string(link))
	want(t, "pack", fmt.Sprint(c.Mode, c.Pack, c.Err()), fmt.Sprint(conveyor.Orders, giftPack, nil))
}

func TestBuiltInPacksTravelInLinks(t *testing.T) {
	for _, name := range []string{"starter", "workshop", "foundry", "puzzles", "orders"} {
		file, _ := assets.Files().Open("packs/" + name + ".blocks")
		pack, _, _ := conveyor.ReadPack(file)
		link := linkOf(t, page, pack, codes.PackModes(pack)[0])
		t.Log(name, "takes", len(link))
		got := codes.Recognize(link).Pack
		want(t, name, got.Title+codes.PackAsCodes(got), pack.Title+codes.PackAsCodes(pack))
		want(t, "comments", len(got.Header), 0)
	}
}

func TestPackLinksThatAreRefused(t *testing.T) {
	onlyOrders := conveyor.Pack{Orders: giftPack.Orders}
	want(t, "modes", fmt.Sprint(codes.PackModes(giftPack)), "[arcade shift zen puzzles orders]")
	_, err := codes.PackLink(page, onlyOrders, conveyor.Arcade)
	want(t, "making", fmt.Sprint(err), `the mode "arcade" cannot play this pack`)

	for text, wanted := range map[string]string{
		"versus\ncodes: 8FFF":       "the pack's link needs a newer version of the game",
		"orders\ncodes: 8FFF":       "the pack's link has been altered",
		"zen\nformat: 9\n8FFF":      "the pack needs a newer version of the game",
		"zen\ncodes: FFFF":          "the block has no hole",
		strings.Repeat(" ", 17<<20): "the pack's link is too big: unpacked, it is over the limit of 16 MiB",
	} {
		data, _ := sealed.Squeezer{Limit: len(text)}.Squeeze([]byte(text))
		code, _ := sealed.Pack.Seal(data)
		if got := fmt.Sprint(codes.Recognize(code).Err()); !strings.HasPrefix(got, wanted) {
			t.Errorf("%.30q: got %q, want %q", text, got, wanted)
		}
	}
}

func TestShareTextOfADay(t *testing.T) {
	text, err := codes.SolvedDay{Date: "2026-12-27", Hints: 1, Lifts: 4, Ticks: 5700}.ShareText(page)
	want(t, "Sunday", fmt.Sprint(text, err),
		"Conveyor daily order 2026-12-27\n🟩🟩🟨\n1 hint, 4 lifts, 1:35\n"+page+"<nil>")
	text, _ = codes.SolvedDay{Date: "2026-12-21", Hints: 5, Lifts: 1}.ShareText("")
	want(t, "Monday", text, "Conveyor daily order 2026-12-21\n🟨🟨\n5 hints, 1 lift, 0:00")
	_, err = codes.SolvedDay{Date: "today"}.ShareText("")
	want(t, "no date is an error", err != nil, true)
}

// FuzzFind checks that no message passes for another code, and that any bytes come back from any wrapping.
func FuzzFind(f *testing.F) {
	code := challengeOf(f, "Ann")
	f.Add("> "+fold(challenge.Link(page, code), 30), uint8(7))
	f.Add("[1] Ann: "+code[:40]+"\n[2] Ann: "+code[40:], uint8(0))
	f.Add("// a\n"+linkOf(f, page, giftPack, conveyor.Zen)+" CVYC1", uint8(70))
	f.Fuzz(func(t *testing.T, message string, width uint8) {
		if found, ok := sealed.Find(message); ok && found.Err == nil {
			again, _ := found.Kind.Seal(found.Data)
			want(t, "the code of what was found", again, found.Text)
		}
		if c, ours := codes.RecognizeLink(message); ours && c.Err() == nil && c.Challenge == nil {
			want(t, "the pack has a mode to play it", len(codes.PackModes(c.Pack)) > 0, true)
		}
		squeezer := sealed.Squeezer{Limit: 1 << 20, Phrases: written}
		data, _ := squeezer.Squeeze([]byte(message))
		code, _ := sealed.Pack.Seal(append(data, width))
		found, _ := sealed.Find(reply(fold(code, int(width)+1)) + "\nBye")
		text, rest, err := squeezer.Expand(found.Data)
		want(t, "error", err, nil)
		want(t, "the text", text, message)
		want(t, "the byte after it", string(rest), string([]byte{width}))
	})
}
