package match

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/conveyor/conveyor/internal/plaintext"
)

// A field is a place in a game's Config, read and written as text. Its text is empty when it is left to the rules.
type field struct {
	get func() string
	set func(string) error
}

func word[W ~string](place *W) field {
	return field{
		get: func() string { return string(*place) },
		set: func(text string) error {
			*place = W(strings.ToLower(text))
			return nil
		},
	}
}

// freeText quotes what a line could not otherwise hold, since any text is a seed.
func freeText(place *string) field {
	return field{
		get: func() string {
			if needsQuotes(*place) {
				return strconv.Quote(*place)
			}
			return *place
		},
		set: func(text string) error {
			if unquoted, err := strconv.Unquote(text); err == nil && text[0] == '"' {
				text = unquoted
			}
			*place = text
			return nil
		},
	}
}

// needsQuotes reports whether bare text would be trimmed, cut, or taken for a quotation or a comment.
func needsQuotes(text string) bool {
	fitsOnALine := text == strings.TrimSpace(plaintext.Line(text))
	return !fitsOnALine || strings.HasPrefix(text, `"`) || strings.Contains(text, "//")
}

func optional[T comparable](place **T, show func(T) string, parse func(string) (T, error)) field {
	return field{
		get: func() string {
			if *place == nil {
				return ""
			}
			return show(**place)
		},
		set: func(text string) error {
			if text == "" {
				*place = nil
				return nil
			}
			value, err := parse(text)
			if err == nil {
				*place = &value
			}
			return err
		},
	}
}

func number[N ~int](place **N) field {
	return optional(place, func(n N) string { return strconv.Itoa(int(n)) }, ParseNumber[N])
}

// countFromOne is for a number whose zero means that it is left to the rules.
func countFromOne(place *int) field {
	return field{
		get: func() string {
			if *place == 0 {
				return ""
			}
			return strconv.Itoa(*place)
		},
		set: func(text string) error {
			if text == "" {
				*place = 0
				return nil
			}
			n, err := ParseNumber[int](text)
			if err == nil && n < 1 {
				return fmt.Errorf("%d is not valid; it counts from 1", n)
			}
			*place = n
			return err
		},
	}
}

func toggle(place **bool) field { return optional(place, onOff, ParseToggle) }

// ParseNumber reads a whole number of 32 bits, so that a replay reads the same on every platform.
func ParseNumber[N ~int](text string) (N, error) {
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		return 0, fmt.Errorf("%.40q is not a whole number of a sensible size", text)
	}
	return N(n), nil
}

func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// ParseToggle reads on or off, and the other ways to say them.
func ParseToggle(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "on", "yes", "true":
		return true, nil
	case "off", "no", "false":
		return false, nil
	}
	return false, fmt.Errorf("%.40q is not valid; choose from on, off", text)
}

func parsePair(text string) (x, y int, err error) {
	left, right, _ := strings.Cut(text, ",")
	x, errX := ParseNumber[int](left)
	y, errY := ParseNumber[int](right)
	if errX != nil || errY != nil {
		return 0, 0, fmt.Errorf("%.40q is not a place such as 1,0", text)
	}
	return x, y, nil
}

func texts[V ~string | ~int](values ...V) (all []string) {
	for _, value := range values {
		all = append(all, fmt.Sprint(value))
	}
	return all
}

func numbers(lowest, highest int) (all []string) {
	for n := lowest; n <= highest; n++ {
		all = append(all, strconv.Itoa(n))
	}
	return all
}
