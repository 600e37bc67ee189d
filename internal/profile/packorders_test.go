package profile_test

import (
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/store"
)

func TestOrdersAndTheirDraftsTravelInABackup(t *testing.T) {
	pack := conveyor.Pack{Title: "Mine", Orders: []conveyor.Order{{
		Name: "First", Comments: []string{"Easy."},
		Blocks: []conveyor.Block{0x8FFF, 0xF9FF}, Kit: conveyor.Kit{conveyor.Bar: 1, conveyor.Pair: 1},
	}}}
	retitled := pack
	retitled.Title = "Ours"
	old := profile.Open(store.Open(t.TempDir()))
	old.SavePack("mine", pack, func(err error) { want(t, "saving", err, nil) })
	old.SaveDraft("mine", retitled)
	notices(old)

	fresh := profile.Open(store.Open(t.TempDir()))
	restore(t, fresh, backUp(t, old))
	want(t, "pack", fmt.Sprint(fresh.Pack("mine").Pack), fmt.Sprint(pack))
	draft, _ := fresh.Draft("mine")
	want(t, "draft", fmt.Sprint(draft), fmt.Sprint(retitled))
}
