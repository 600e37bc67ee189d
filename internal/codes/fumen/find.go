package fumen

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file picks a string's digits out of the address or the message that it came in.

// start matches a version that is not the end of a longer word, as it is in "david115@example.com".
// In an address, the @ and the character before the version may have been escaped.
var start = regexp.MustCompile(`(?:^|[^[:alnum:]]|%3[DFdf])[vmdVMD](1[01]\d)(?:@|%40)`)

var rowsByVersion = map[string]int{"115": rowsIn115, "110": rowsIn110}

// unescapeAddress undoes what an address does to the characters of a string.
var unescapeAddress = strings.NewReplacer("%2B", "+", "%2b", "+", "%2F", "/", "%2f", "/", "%3F", "?", "%3f", "?")

// endings are the characters that stop a string even when more letters follow at once.
const endings = "&#\"'`<>()[]|"

// separators may stand between the strings of a list, with no space.
const separators = ",;"

// mostWords is how many places are tried for the end of a string that a message follows.
const mostWords = 8

// A finding is a string as it was found.
type finding struct {
	rows   int
	digits digits
	// beforeWords has the number of digits before each stretch that looks more like a word than like a string.
	beforeWords []int
}

// IsIn reports whether a text has something that starts like a fumen string, which may still be broken.
func IsIn(text string) bool {
	// The pattern is slow over a long text, and most have no @ at all.
	mayStart := strings.Contains(text, "@") || strings.Contains(text, "%40")
	return mayStart && start.MatchString(text)
}

func find(text string) (finding, error) {
	place := start.FindStringSubmatchIndex(text)
	if place == nil {
		return finding{}, ErrNotFound
	}
	version := text[place[2]:place[3]]
	found := finding{rows: rowsByVersion[version]}
	if found.rows == 0 {
		return found, fmt.Errorf("the fumen string is of version %s, and only 115 and 110 can be read", version)
	}
	rest := unescapeAddress.Replace(text[place[1]:])
	for line := range strings.Lines(rest) {
		// A mail puts these before each line that it quotes.
		line = strings.TrimLeft(line, "> \t")
		for word := range strings.FieldsSeq(line) {
			ended, err := found.add(word)
			if ended || err != nil {
				return found, err
			}
		}
	}
	return found, nil
}

// add takes the digits of a stretch of text that has no space in it. It reports whether the string has ended there.
func (f *finding) add(word string) (ended bool, err error) {
	if IsIn(word) && !strings.ContainsAny(word, endings+separators) {
		// This is the next string.
		return true, nil
	}
	if len(f.digits) > 0 && len(f.beforeWords) < mostWords && looksLikeAWord(word) {
		f.beforeWords = append(f.beforeWords, len(f.digits))
	}
	for i, character := range word {
		switch {
		case isDigit(character):
			f.digits = append(f.digits, byte(strings.IndexRune(alphabet, character)))
		case character == '?' || unicode.Is(unicode.Cf, character):
			// Fumen editors add question marks, and chats add invisible characters, as places to wrap a line.
		default:
			return true, f.checkEnd(word[i:])
		}
	}
	return false, nil
}

// checkEnd tells punctuation after a string from damage inside it. The text starts with the character in question.
func (f *finding) checkEnd(text string) error {
	character, size := utf8.DecodeRuneInString(text)
	next, _ := utf8.DecodeRuneInString(text[size:])
	isInList := strings.ContainsRune(separators, character) && IsIn(text)
	if strings.ContainsRune(endings, character) || isInList || !isDigit(next) || len(f.beforeWords) > 0 {
		return nil
	}
	return fmt.Errorf("the fumen string has the stray character %q, which is not one of its 64 digits", character)
}

func isDigit(character rune) bool { return strings.ContainsRune(alphabet, character) }

// wordPattern relies on a string's having capitals all through it, as words do not.
// Its third choice is for the likes of "T-Spin" and "TETR.IO".
var wordPattern = regexp.MustCompile(`^(?:\p{Lu}?[^\p{Lu}]*|\p{Lu}{2,4}\W*|\p{Lu}{1,4}[-.'].*|https?:.*)$`)

func looksLikeAWord(text string) bool { return wordPattern.MatchString(text) }
