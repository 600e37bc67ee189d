package sealed

import (
	"hash/crc32"
	"strings"
)

// This file puts a code together from the pieces that a chat has left of it.

// gather returns the code that starts a text, and what follows it. Its error is a bare cause.
func gather(text string) (code, rest string, cause error) {
	head, afterHead := firstLetters(text, headEnd)
	switch {
	case len(head) > markEnd && head[markEnd] > version:
		return "", "", ErrNewer
	case len(head) < headEnd:
		return "", "", ErrCut
	}
	// Numbers of so few letters are never too big.
	length, _ := valueOf(head[versionEnd:lengthEnd])
	sum, _ := valueOf(head[lengthEnd:])
	if length < headEnd || length > maxLetters {
		return "", "", ErrAltered
	}
	wanted := int(length) - headEnd
	start := head[:lengthEnd]

	body, rest := firstLetters(afterHead, wanted)
	if len(body) < wanted {
		return "", "", ErrCut
	}
	if uint64(checksum(start, body)) == sum {
		return head + body, rest, nil
	}
	body, rest, found := gatherAmongTalk(afterHead, wanted, checksum(start, ""), sum)
	if !found {
		return "", "", ErrAltered
	}
	return head + body, rest, nil
}

// gatherAmongTalk is for a code that was sent in several messages, with a time and a name between them.
// It passes over short words, unless one ends the code. It is given the checksum so far, and the one to reach.
func gatherAmongTalk(text string, wanted int, sum uint32, wantedSum uint64) (body, rest string, found bool) {
	const longestTalk = 20
	var pieces strings.Builder
	for word, rest := nextWord(text); word != ""; word, rest = nextWord(rest) {
		missing := wanted - pieces.Len()
		sumWithWord := crc32.Update(sum, crc32.IEEETable, []byte(word))
		if len(word) == missing && uint64(sumWithWord) == wantedSum {
			return pieces.String() + word, rest, true
		}
		joinsHead := len(word)+len(rest) == len(text)
		if len(word) < missing && (len(word) > longestTalk || joinsHead) {
			pieces.WriteString(word)
			sum = sumWithWord
		}
	}
	return "", "", false
}

// firstLetters returns up to so many letters of a text, passing over everything else, and what follows them.
func firstLetters(text string, count int) (letters, rest string) {
	taken := make([]byte, 0, min(count, len(text)))
	at := 0
	for ; at < len(text) && len(taken) < count; at++ {
		if isLetter(text[at]) {
			taken = append(taken, text[at])
		}
	}
	return string(taken), text[at:]
}

// nextWord returns a text's first run of letters, or "" if it has none, and what follows.
func nextWord(text string) (word, rest string) {
	start := 0
	for start < len(text) && !isLetter(text[start]) {
		start++
	}
	end := start
	for end < len(text) && isLetter(text[end]) {
		end++
	}
	return text[start:end], text[end:]
}
