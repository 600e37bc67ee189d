package profile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/profile"
)

func TestCampaignHasEightChaptersOfTwelve(t *testing.T) {
	want(t, "chapters", len(profile.Campaign()), 8)
	for i, chapter := range profile.Campaign() {
		want(t, "orders in "+chapter.Title, len(chapter.Orders), 12)
		want(t, "sentences in the idea of "+chapter.Title, strings.Count(chapter.Idea, "."), 1)
		heading := strings.Join(chapter.Orders[0].Comments, "")
		want(t, "the heading in the pack", heading, fmt.Sprintf("Chapter %d: %s", i+1, chapter.Title))
	}
}

func TestPlayersPackMayHaveTheIDOfTheCampaign(t *testing.T) {
	folder := t.TempDir()
	put(t, folder, "packs/orders.blocks", "codes: 8D73")
	p := open(folder)
	want(t, "the player's blocks", codesOf(p.Pack("orders").Pack), "8D73")
	want(t, "chapters beside it", len(profile.Campaign()), 8)
	packs := len(p.Packs())
	p.DeletePack("orders")
	notices(p)
	want(t, "packs after deleting it", len(p.Packs()), packs-1)
	want(t, "the pack on the next start", open(folder).Pack("orders"), nil)
}
