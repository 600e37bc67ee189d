// Tune improves the weights of the searching bot by self-play, and prints them after each generation.
// It starts from beam.Tuned, so a run is carried on by pasting its weights there. The same flags give the same run.
package main

import (
	"flag"
	"fmt"
	"log"

	"github.com/conveyor/conveyor/internal/bot/beam"
	"github.com/conveyor/conveyor/internal/rng"
)

func main() {
	log.SetFlags(0)
	generations := flag.Int("generations", 30, "how many times to improve the weights")
	pairs := flag.Int("pairs", 8, "pairs of opposite changes to try in each generation")
	pieces := flag.Int("pieces", 500, "pieces in each game")
	effort := flag.Int("effort", 2500, "positions to try for each piece")
	seed := flag.String("seed", "", "any text, for another run")
	flag.Parse()
	if min(*generations, *pairs, *pieces, *effort) < 1 {
		log.Fatal("generations, pairs, pieces and effort must each be at least 1")
	}

	breed := newBreeder(beam.Tuned, rng.New("tune "+*seed))
	for generation := range *generations {
		// All of a generation meet the same pieces and attacks, and no two generations do.
		games := trial{seed: fmt.Sprint("tune ", *seed, " ", generation), pieces: *pieces, effort: *effort}
		mean := breed.improve(*pairs, games.fitness)
		fmt.Printf("// Generation %d had a mean fitness of %.3f.\n%#v\n", generation+1, mean, breed.weights())
	}
}
