package assets_test

import (
	"fmt"
	"log"

	"github.com/conveyor/conveyor/assets"
	"github.com/conveyor/conveyor/conveyor"
)

func Example() {
	file, err := assets.Files().Open("packs/starter.blocks")
	if err != nil {
		log.Fatal(err)
	}
	pack, _, err := conveyor.ReadPack(file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(pack.Title, "begins with", pack.Entries[0].Name)
	// Output: Starter begins with Ledge
}
