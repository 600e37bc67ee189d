package profile

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/store"
)

// versioned is the outside of every JSON file.
type versioned[T any] struct {
	Format int `json:"format"`
	Data   *T  `json:"data"`
}

const jsonLimit = 64 << 20

func jsonFile[T any](name string) store.File[T] {
	return store.File[T]{Name: name, Limit: jsonLimit, Decode: decodeJSON[T], Encode: encodeJSON[T]}
}

func encodeJSON[T any](value T) ([]byte, error) {
	data, err := json.MarshalIndent(versioned[T]{format, &value}, "", " ")
	return append(data, '\n'), err
}

func decodeJSON[T any](data []byte, _ func(string)) (value T, err error) {
	text := plaintext.Decode(data)
	if strings.TrimSpace(text) == "" {
		return value, errEmpty
	}
	// The version is read alone first, as a later format may have any shape.
	var outside versioned[json.RawMessage]
	if err := json.Unmarshal([]byte(text), &outside); err != nil {
		return value, explainJSON(text, err)
	}
	if err := checkFormat(outside.Format); err != nil {
		return value, err
	}
	var whole versioned[T]
	if err := json.Unmarshal([]byte(text), &whole); err != nil {
		return value, explainJSON(text, err)
	}
	if whole.Data == nil {
		return value, errors.New("it holds no data")
	}
	return *whole.Data, nil
}

// dateField finds dates, as the error for a bad one does not say where it is.
var dateField = regexp.MustCompile(`"date"\s*:\s*("[^"]*"|[^\s,}]*)`)

// explainJSON puts an error from package json in a player's words, with its line.
func explainJSON(text string, err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		at := max(0, int(syntax.Offset)-1)
		if strings.HasPrefix(syntax.Error(), "unexpected end") {
			return fmt.Errorf("line %d: the text stops too soon", lineAt(text, at))
		}
		character, _ := utf8.DecodeRuneInString(text[at:])
		return fmt.Errorf("line %d: %q is out of place", lineAt(text, at), string(character))
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		line := lineAt(text, int(wrong.Offset))
		if wrong.Field == "" {
			return fmt.Errorf("line %d: the value should be %s", line, describeType(wrong.Type))
		}
		field := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:]
		return fmt.Errorf("line %d: %q should be %s", line, field, describeType(wrong.Type))
	}
	for _, found := range dateField.FindAllStringSubmatchIndex(text, -1) {
		fieldStart, valueStart, valueEnd := found[0], found[2], found[3]
		var date time.Time
		if date.UnmarshalJSON([]byte(text[valueStart:valueEnd])) != nil {
			return fmt.Errorf(`line %d: "date" should be like "2026-12-25T18:30:00Z"`, lineAt(text, fieldStart))
		}
	}
	return errors.New("one of its values cannot be read")
}

func lineAt(text string, offset int) int {
	return 1 + strings.Count(text[:min(offset, len(text))], "\n")
}

func describeType(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.String:
		return "text in quotes"
	case reflect.Slice, reflect.Array:
		return "a list in square brackets"
	case reflect.Struct, reflect.Map:
		return "a group in braces"
	case reflect.Uint16:
		return "a whole number from 0 to 65535"
	}
	return "a whole number"
}
