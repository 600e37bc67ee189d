package codes

import (
	"errors"
	"net/url"
	"strings"
	"unicode"

	"github.com/conveyor/conveyor/conveyor"
)

// This file reads links that hold blocks, such as #blocks=8D73,F9BF.

const linkPrefix = "blocks="

// ShareCodes lists the codes of a pack's loose blocks.
func ShareCodes(pack conveyor.Pack, separator string) string {
	codes := make([]string, len(pack.Entries))
	for i, entry := range pack.Entries {
		codes[i] = entry.Block.Code()
	}
	return strings.Join(codes, separator)
}

// codesOfLinks lists the codes of every link in some text. A chat may give the same link twice.
func codesOfLinks(text string) string {
	var lists []string
	seen := map[string]bool{}
	for _, afterPrefix := range strings.Split(text, "#"+linkPrefix)[1:] {
		list := codesAtStart(afterPrefix)
		if !seen[list] {
			lists = append(lists, list)
		}
		seen[list] = true
	}
	return strings.Join(lists, " ")
}

// codesAtStart returns a link's list of codes, without the sentence that it ends or stands in.
func codesAtStart(text string) string {
	// A stray percent sign in the sentence must not keep the link's own escapes from being read.
	words := strings.Fields(text)
	for i, word := range words {
		if unescaped, err := url.PathUnescape(word); err == nil {
			words[i] = unescaped
		}
	}
	text = strings.Join(words, " ")
	endsLink := func(r rune) bool { return r > unicode.MaxASCII || strings.ContainsRune(`"'<>)]}`, r) }
	if end := strings.IndexFunc(text, endsLink); end >= 0 {
		text = text[:end]
	}
	var lists []string
	for word := range strings.FieldsSeq(text) {
		list := strings.TrimRightFunc(word, func(r rune) bool { return unicode.IsPunct(r) || unicode.IsSymbol(r) })
		// A long link may have been wrapped, so it goes on for as long as codes follow.
		firstCode, _, _ := strings.Cut(list, ",")
		if len(lists) > 0 && !isCode(firstCode) {
			break
		}
		lists = append(lists, list)
		if ending := word[len(list):]; ending != "" && ending != "," {
			break
		}
	}
	return strings.Join(lists, " ")
}

// ReadLink reads the part of an address after its '#'. It reports false if that is not one of our links.
func ReadLink(fragment string) (pack conveyor.Pack, ours bool, err error) {
	if unescaped, err := url.PathUnescape(fragment); err == nil {
		fragment = unescaped
	}
	list, ours := strings.CutPrefix(fragment, linkPrefix)
	if !ours {
		return pack, false, nil
	}
	pack, _, err = readCodes(codesAtStart(list))
	if fault, ok := errors.AsType[*conveyor.PackError](err); ok {
		// A link has no lines to name.
		err = fault.Err
	}
	return pack, true, err
}
