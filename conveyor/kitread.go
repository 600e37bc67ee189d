package conveyor

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// This file decides which part each count of a kit belongs to.

const kitAdvice = `a kit is a list such as "2 corner, bar, ess"`

// maxKitLength is in bytes, and is far more than the largest kit needs.
const maxKitLength = 2000

var (
	errKitTooBig = fmt.Errorf("the kit is over the limit of %d parts", MaxKitParts)
	errKitEmpty  = errors.New("the kit has no part; " + kitAdvice)
)

// ParseKit reads a list of parts as people type it, such as "2 corner, bar, ess" or "Corners x2 + T";
// docs/packs.md has the forms. It refuses a kit that is empty, over MaxKitParts, or open to two readings.
func ParseKit(text string) (Kit, error) {
	kit, doubt, err := guessKit(text)
	switch {
	case err != nil || doubt != nil:
		return Kit{}, cmp.Or(err, doubt)
	case kit.Parts() == 0:
		return Kit{}, errKitEmpty
	}
	return kit, nil
}

// guessKit reads a kit, which may be empty. The doubt is a warning that this took a guess.
func guessKit(text string) (kit Kit, doubt, err error) {
	if len(text) > maxKitLength {
		return Kit{}, nil, errKitTooBig
	}
	words, err := kitWords(kitTokens(text))
	if err != nil {
		return Kit{}, nil, err
	}
	for _, item := range kitItems(words) {
		itemDoubt, err := item.addTo(&kit)
		if err != nil {
			return Kit{}, nil, err
		}
		doubt = cmp.Or(doubt, itemDoubt)
	}
	if kit.Parts() > MaxKitParts {
		return Kit{}, nil, errKitTooBig
	}
	return kit, doubt, nil
}

// A kitItem is the words between two breaks. Where only spaces part them, it has several parts.
type kitItem []kitWord

func kitItems(words []kitWord) []kitItem {
	items := []kitItem{nil}
	for _, word := range words {
		last := len(items) - 1
		if word.kind == breakWord {
			items = append(items, nil)
		} else {
			items[last] = append(items[last], word)
		}
	}
	// A spreadsheet gives each word a cell of its own, and then the breaks say nothing.
	hasSeveral := func(item kitItem) bool { return len(item) > 1 }
	if !slices.ContainsFunc(items, hasSeveral) {
		return []kitItem{slices.Concat(items...)}
	}
	return items
}

func (item kitItem) addTo(kit *Kit) (doubt, err error) {
	counted := make([]bool, len(item))
	for place, word := range item {
		if !word.isCount() {
			continue
		}
		owner, sure := item.ownerOf(place)
		if owner < 0 || owner >= len(item) || item[owner].isCount() || counted[owner] {
			return nil, fmt.Errorf("the count %.40q has no part of its own; %s", word.text, kitAdvice)
		}
		if !sure {
			const message = "it is not clear whether %.40q counts the %v or the %v; put commas between the parts"
			doubt = fmt.Errorf(message, word.text, item[place-1].shape, item[owner].shape)
		}
		counted[owner] = true
		kit[item[owner].shape] += word.count
	}
	for place, word := range item {
		if word.isCount() || counted[place] {
			continue
		}
		if word.plural {
			doubt = fmt.Errorf("%q does not say how many; put a number before it", word.text)
		}
		kit[word.shape]++
	}
	return doubt, nil
}

// ownerOf returns the place of the word that a count belongs to. People keep to one habit,
// so a count at either end of the item shows which way all those of its kind face.
func (item kitItem) ownerOf(place int) (owner int, sure bool) {
	before := place - 1
	after := place + 1
	kind := item[place].kind
	switch {
	case item[0].kind == kind:
		return after, true
	case item[len(item)-1].kind == kind, kind == signThenCount:
		return before, true
	case kind == countThenSign, item[after].plural:
		return after, true
	case item[before].plural:
		return before, true
	}
	// Only digits are ever written after their part: "bar a corner" is clear.
	return after, !hasDigit(item[place].text)
}
