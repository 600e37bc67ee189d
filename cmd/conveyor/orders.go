//go:build !js

package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
)

// This file is what the "blocks" commands do with orders.

type orderReport struct {
	Name  string   `json:"name"`
	Codes []string `json:"codes"`
	// Kit gives the count of each shape that the order has.
	Kit       map[string]int `json:"kit"`
	Solutions int            `json:"solutions"`
	Decoys    int            `json:"decoys"`
}

func reportOrder(order conveyor.Order, analysis conveyor.OrderAnalysis) orderReport {
	report := orderReport{
		Name: order.Name, Codes: codesOf(order), Kit: map[string]int{},
		Solutions: analysis.Solutions, Decoys: analysis.Decoys,
	}
	for _, slot := range order.Kit.Slots() {
		report.Kit[slot.Shape.String()] = slot.Count
	}
	return report
}

func codesOf(order conveyor.Order) (codes []string) {
	for _, block := range order.Blocks {
		codes = append(codes, block.Code())
	}
	return codes
}

// printOrder draws the blocks side by side, and beside them a solution if there is one.
func printOrder(out io.Writer, number int, order conveyor.Order, analysis conveyor.OrderAnalysis) {
	name := cmp.Or(order.Name, fmt.Sprint("Order ", number))
	solutions := cutShort(analysis.Solutions, analysis.MoreSolutions)
	decoys := cutShort(analysis.Decoys, analysis.MoreDecoys)
	fmt.Fprintf(out, "\n%s (%s): solutions %s, decoys %s\n", name, strings.Join(codesOf(order), " "), solutions, decoys)
	fmt.Fprintf(out, "  kit: %v\n", order.Kit)

	var empty, filled [forms.Size][]string
	var parts lettering
	for i, block := range order.Blocks {
		for y, row := range parts.draw(block, nil) {
			empty[y] = append(empty[y], row)
		}
		if analysis.Solution == nil {
			continue
		}
		for y, row := range parts.draw(block, analysis.Solution[i]) {
			filled[y] = append(filled[y], row)
		}
	}
	for y := range forms.Size {
		line := "  " + strings.Join(empty[y], " ") + "   " + strings.Join(filled[y], " ")
		fmt.Fprintln(out, strings.TrimRight(line, " "))
	}
}

func cutShort(count int, more bool) string {
	if more {
		return fmt.Sprint("over ", count)
	}
	return fmt.Sprint(count)
}

// mostOrders is the most that "blocks generate" makes at once.
const mostOrders = 10_000

func generateOrders(out io.Writer, count int, seed string) error {
	if count < 1 || count > mostOrders {
		return fmt.Errorf("orders %d is not valid; choose from 1 to %d", count, mostOrders)
	}
	pack := generatedPack(seed)
	meter := startProgress("Generating")
	pack.Orders = conveyor.GenerateOrders(count, seed)
	meter.stop()
	return writePack(out, pack)
}

func blocksDailyCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "daily [DATE]",
		Short: "Print the daily order of today, or of a date such as 2026-12-25, as a pack",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			date := time.Now().Format(time.DateOnly)
			if len(args) == 1 {
				date = tidyDate(args[0])
			}
			order, err := conveyor.GenerateDailyOrder(date)
			if err != nil {
				return err
			}
			pack := conveyor.Pack{Title: "Daily order " + date, Orders: []conveyor.Order{order}}
			return writePack(command.OutOrStdout(), pack)
		},
	}
}

// tidyDate gives a date the one spelling that the rules know. It takes only those that start with the year,
// since 01/02/2026 is a different day in different countries. Any other text comes back as it is.
func tidyDate(text string) string {
	for _, layout := range []string{"2006-1-2", "2006/1/2", "2006.1.2", "20060102"} {
		date, err := time.Parse(layout, strings.TrimSpace(text))
		if err == nil {
			return date.Format(time.DateOnly)
		}
	}
	return text
}
