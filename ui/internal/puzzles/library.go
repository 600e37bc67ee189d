package puzzles

import (
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
)

// A Library finds the book that a game is played from, since a game has only its blocks and its pack's title.
type Library struct {
	Profile *profile.Profile
	// inHand is the pack that was last opened. It need not be saved anywhere, as in the editor's test play.
	inHand *profile.Pack
}

// Open says that the next game is from a pack, so that its names win over those of a pack with the same blocks.
func (l *Library) Open(pack *profile.Pack) { l.inHand = pack }

// Borrow opens a pack that has come from outside, and has the profile remember it if the player does not hold it.
func (l *Library) Borrow(pack conveyor.Pack) *profile.Pack {
	l.inHand = l.Profile.Holding(pack)
	if l.inHand == nil {
		l.inHand = l.Profile.Borrow(pack)
	}
	return l.inHand
}

// Books returns every book of puzzles or of orders but the campaign: the player's packs, and then the borrowed ones.
func (l *Library) Books(ofOrders bool) (books []Book) {
	held := l.Profile.Packs()
	packs := slices.Clone(held)
	for _, borrowed := range l.Profile.Borrowed() {
		if !slices.ContainsFunc(held, func(pack *profile.Pack) bool { return pack.PlaysAs(borrowed.Pack) }) {
			packs = append(packs, borrowed)
		}
	}
	for _, pack := range packs {
		if book := (Book{l.Profile, pack, ofOrders}); book.Len() > 0 {
			books = append(books, book)
		}
	}
	return books
}

// A Passage is the part of a book that one game plays.
type Passage struct {
	Book
	// places has the place in the book of each of the game's puzzles or orders.
	places []int
	// InCampaign means that the orders are the campaign's, which goes by chapters and not by the Book.
	InCampaign bool
}

// Start returns the place in the book of the game's first puzzle or order.
func (p Passage) Start() int { return p.places[0] }

// InHand returns the place in the book of the one that a game has got to.
func (p Passage) InHand(game *conveyor.Game) int {
	done := game.Stats().Orders
	if !p.OfOrders {
		done = game.Belt()[0].Number - 1
	}
	return p.places[done%len(p.places)]
}

// Find returns the passage that a game of puzzles or orders plays. It prefers a pack of the game's title, even if
// that has been reordered since, and then one that has been renamed. Failing both, the game is a book by itself.
func (l *Library) Find(setup match.Setup) Passage {
	config, title, _ := match.ConveyorConfig(setup)
	played := Book{l.Profile, &profile.Pack{Pack: packOf(config, title)}, config.Mode.Traits().Kit}
	keys := played.keys()
	inCampaign := played.OfOrders && (title == "" || title == campaignTitle) && allInCampaign(config.Orders)
	if inCampaign {
		return Passage{Book: played, places: placesInRow(keys, keys), InCampaign: true}
	}

	books := l.Books(played.OfOrders)
	if l.inHand != nil {
		books = slices.Insert(books, 0, Book{l.Profile, l.inHand, played.OfOrders})
	}
	namesakes := slices.DeleteFunc(slices.Clone(books), func(book Book) bool { return book.Title() != played.Title() })
	if passage, found := firstWith(namesakes, keys, placesInRow); found {
		return passage
	}
	if passage, found := firstWith(namesakes, keys, placesAnywhere); found {
		return passage
	}
	if passage, found := firstWith(books, keys, placesAtEnd); found {
		return passage
	}
	// A restart plays only what is left, and must still find the whole.
	l.inHand = played.Pack
	return Passage{Book: played, places: placesInRow(keys, keys)}
}

func packOf(config conveyor.Config, title string) conveyor.Pack {
	pack := conveyor.Pack{Title: title, Orders: config.Orders}
	for _, block := range slices.Concat(config.First, config.Pack) {
		pack.Entries = append(pack.Entries, conveyor.Entry{Block: block})
	}
	return pack
}

func allInCampaign(orders []conveyor.Order) bool {
	return !slices.ContainsFunc(orders, func(order conveyor.Order) bool {
		_, found := PlaceOf(order)
		return !found
	})
}

func (b Book) keys() []string {
	keys := make([]string, b.Len())
	for place := range keys {
		keys[place] = b.key(place)
	}
	return keys
}

// firstWith returns the passage in the first book where a search finds some keys.
func firstWith(books []Book, keys []string, search func(all, wanted []string) []int) (Passage, bool) {
	for _, book := range books {
		if places := search(book.keys(), keys); places != nil {
			return Passage{Book: book, places: places}, true
		}
	}
	return Passage{}, false
}

// placesInRow finds keys that follow one another. A game runs on to the end of
// its book if it can, so where a pack repeats itself the last such row is the one.
func placesInRow(all, wanted []string) []int {
	for end := len(all); end >= len(wanted); end-- {
		if places := placesAtEnd(all[:end], wanted); places != nil {
			return places
		}
	}
	return nil
}

func placesAtEnd(all, wanted []string) (places []int) {
	start := len(all) - len(wanted)
	if start < 0 || !slices.Equal(all[start:], wanted) {
		return nil
	}
	for place := start; place < len(all); place++ {
		places = append(places, place)
	}
	return places
}

func placesAnywhere(all, wanted []string) (places []int) {
	placeOf := map[string]int{}
	for place, key := range slices.Backward(all) {
		placeOf[key] = place
	}
	for _, key := range wanted {
		place, found := placeOf[key]
		if !found {
			return nil
		}
		places = append(places, place)
	}
	return places
}
