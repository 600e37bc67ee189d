package codes_test

import (
	"fmt"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/codes"
)

// twoPages has the row "###...####" and the quiz #Q=[I](T)SZ.
const twoPages = "v115@bhC8CeD8Je1JYXAFLDmClcJSAVDVSAVG88AYe88A5sDCAvhAAAA"

// fumenAsSent returns a string in the forms in which it reaches a player.
func fumenAsSent(code string) []string {
	texts := []string{
		code,
		"\ufeff" + code + "\r\n",
		"https://example.com/?" + code,
		"https://example.com/#?d=" + url.QueryEscape(code) + "&lng=en",
		"Ann, 2026-12-25 18:30\nCan you clear this?\n```\n" + code + "\n```\nI could not.",
		"// An opener\n" + code,
		"XXXX____XX\nXXXXX__XXX\nXXXXX__XXX\nXXXXX__XXX\n\n" + code,
	}
	const version = len("v115@")
	for _, width := range []int{4, 40} {
		text := "> " + code[:version]
		for line := range slices.Chunk([]byte(code[version:]), width) {
			text += string(line) + "\n> "
		}
		texts = append(texts, text, strings.ReplaceAll(text, "> ", ""))
	}
	return texts
}

func TestAFumenIsAGameOfZenFromItsFirstPage(t *testing.T) {
	for _, text := range fumenAsSent(twoPages) {
		c := codes.Recognize(text).Named("opener.txt")
		if c.Meaning != codes.Game || c.Err() != nil || len(c.Pages) != 2 || !codes.LooksLikeCode(text) {
			t.Errorf("%q: got meaning %v, %d pages and %v, want a game of 2", text, c.Meaning, len(c.Pages), c.Err())
			continue
		}
		got := string(read(t, text).Format())
		want(t, text, string(c.Replay.Format()), got)
		for _, part := range []string{"mode: zen\n", "queue: TSZ\nheld: I\nboard:\n###...####\ninput:\n"} {
			if !strings.Contains(got, part) {
				t.Errorf("%q: got\n%s\nwant it to have %q", text, got, part)
			}
		}
	}
}

func TestAFumenInALinkIsOurs(t *testing.T) {
	for _, fragment := range []string{twoPages, "fumen=" + url.QueryEscape(twoPages), "?d=" + twoPages + "&lng=en"} {
		c, ours := codes.RecognizeLink(fragment)
		if !ours || c.Meaning != codes.Game || len(c.Pages) != 2 {
			t.Errorf("%q: got %v, %d pages and %v, want a game of 2", fragment, ours, len(c.Pages), c.Err())
		}
	}
}

func TestABrokenFumenGetsItsSentence(t *testing.T) {
	const (
		text     = "Look:\n\nv115@vhAAg"
		sentence = "page 1 of the fumen string is cut short; perhaps the end was not copied"
	)
	want(t, "pasted", fmt.Sprint(codes.Recognize(text).Err()), sentence)
	_, err := codes.ReadReplay(strings.NewReader(text))
	want(t, "in a file", fmt.Sprint(err), "line 3: "+sentence)
	_, _, err = codes.ReadBlocks(twoPages)
	want(t, "as blocks", fmt.Sprint(err), "it is a Tetris position, so paste it on the main menu to open it")
}

func TestAMentionOfAFumenChangesNothing(t *testing.T) {
	for _, text := range []string{
		"// MENTION\n" + written,
		"Like MENTION but harder:\n```\n" + written + "```",
		"// MENTION\n" + tetrisHead + "mode: none\ninput:\n",
		"// MENTION\n8D73\nF9BF\n",
		"// MENTION\n####\n#..\n",
		"After MENTION\n\n1111\n1001\n1001\n1111\n",
		"title: MENTION\ncodes: 8D73\n",
		"https://example.com/#blocks=8D73,F9BF is not MENTION",
	} {
		plain := codes.Recognize(strings.Replace(text, "MENTION", "that", 1))
		got := codes.Recognize(strings.Replace(text, "MENTION", twoPages, 1))
		want(t, text+": pages", len(got.Pages), 0)
		want(t, text+": meaning", got.Meaning, plain.Meaning)
		want(t, text+": blocks", len(got.Pack.Entries), len(plain.Pack.Entries))
		want(t, text+": as a replay", fmt.Sprint(got.NotReplay), fmt.Sprint(plain.NotReplay))
	}
}

func TestEachReferenceFumenOpens(t *testing.T) {
	data, err := os.ReadFile("../../../shared/data/fumens.tsv")
	if err != nil {
		t.Skip("the outside reference data is not beside this checkout:", err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		cells := strings.Split(row, "\t")
		code, pages := cells[0], cells[1]
		for _, text := range fumenAsSent(code) {
			want(t, text, fmt.Sprint(len(codes.Recognize(text).Pages)), pages)
		}
		check(t, code)
		check(t, tetrisHead+"fumen: "+code+"\npage: "+pages+"\ninput:\n1 hard\n")
	}
}
