package tetris_test

import (
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/tetris"
)

func classic(letters string) tetris.Config {
	return tetris.Config{Rules: tetris.Classic, Queue: kinds(letters)}
}

func TestClassicShapes(t *testing.T) {
	wantStates(t, classic(""), 21, map[string]string{
		"T": "//.###/..#. /..#./.##./..#. /..#./.### /..#./..##/..#.",
		"J": "//.###/...# /..#./..#./.##. /.#../.### /..##/..#./..#.",
		"L": "//.###/.#.. /.##./..#./..#. /...#/.### /..#./..#./..##",
		"Z": "//.##./..## /...#/..##/..#.",
		"S": "//..##/.##. /..#./..##/...#",
		"I": "//#### ..#./..#./..#./..#.",
		"O": "//.##./.##.",
	})
	start(t, classic("I")).play("cw, 60 left, cw").wantAt("no kick", "I R 0,18 0,19 0,20 0,21")
	p := start(t, classic("I")).play("cw, 60 left, right cw, right cw")
	p.wantAt("shift, then turn", "I 2 0,19 1,19 2,19 3,19")
}

func TestClassicGravityAtEveryLevel(t *testing.T) {
	ticksByLevel := map[tetris.Gravity][]int{
		tetris.NESGravity: {
			48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1,
		},
		tetris.RetroGravity: {
			48, 42, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
		},
	}
	for gravity, levels := range ticksByLevel {
		p := start(t, tetris.Config{Rules: tetris.Classic, Gravity: gravity, Queue: manyOs()})
		for level, ticks := range levels {
			p.clearTwoLines()
			for p.Level() < level {
				p.clearTwoLines()
			}
			p.until(tetris.Dealt, 0)
			want(t, fmt.Sprint(gravity, " at level ", level), p.until(tetris.Fell, 0), ticks)
		}
	}
}

func TestClassicFirstPieceHangs(t *testing.T) {
	wantTicks(t, "left alone", start(t, classic("T")).ticksOf(tetris.Fell, 0, 150), 97, 145)
	wantTicks(t, "until soft drop", start(t, classic("T")).ticksOf(tetris.Fell, tetris.SoftDrop, 7), 2, 4, 6)
}

func TestClassicAutoRepeat(t *testing.T) {
	wantTicks(t, "held", start(t, classic("O")).ticksOf(tetris.Shifted, tetris.Left, 60), 1, 17, 23, 29)
	start(t, classic("O")).play("left right").wantAt("right beats left", "O 0 5,18 6,18 5,19 6,19")
	wantTicks(t, "with soft drop", start(t, classic("O")).ticksOf(tetris.Shifted, tetris.Left|tetris.SoftDrop, 30))

	c := classic("O")
	c.Level = new(19)
	c.Piece = placed("O 0 0,0 1,0 0,1 1,1")
	p := start(t, c).play("left")
	p.until(tetris.Dealt, tetris.Left)
	wantTicks(t, "charged at the wall", p.ticksOf(tetris.Shifted, tetris.Left, 8), 1, 7)
	p = start(t, c).lockNow()
	p.until(tetris.Dealt, tetris.Right)
	want(t, "frozen between pieces", p.until(tetris.Shifted, tetris.Right), 16)
}

func TestClassicSoftDrop(t *testing.T) {
	p := start(t, classic("OO")).play("10 soft, 1").lockNow()
	want(t, "only the last push pays", p.Score(), 13)
	p.until(tetris.Dealt, tetris.SoftDrop)
	want(t, "each piece needs a fresh press", p.until(tetris.Fell, tetris.SoftDrop), 48)
}

func TestClassicDelays(t *testing.T) {
	entryByRow := map[int]int{19: 10, 18: 10, 17: 12, 14: 12, 13: 14, 10: 14, 9: 16, 6: 16, 5: 18, 1: 18}
	for pivotRow, ticks := range entryByRow {
		c := classic("O")
		y := 19 - pivotRow // the console counts its rows from the top
		c.Board = board(rowsOf(y, "#........."))
		c.Piece = placed(fmt.Sprintf("I 0 0,%d 1,%[1]d 2,%[1]d 3,%[1]d", y))
		want(t, fmt.Sprint("entry from row ", pivotRow), start(t, c).lockNow().until(tetris.Dealt, 0), ticks)
		c.Gravity = tetris.RetroGravity
		want(t, "retro entry", start(t, c).lockNow().until(tetris.Dealt, 0), 10)
	}
	for wait, wipe := range []int{18, 17, 20, 19} {
		p := clearing(t, classic(""), 1).play(fmt.Sprint(wait)).lockNow()
		want(t, fmt.Sprint("a clear on tick ", p.Ticks()), p.until(tetris.Dealt, 0), 10+wipe)
	}
	retro := tetris.Config{Rules: tetris.Classic, Gravity: tetris.RetroGravity}
	want(t, "retro clear", clearing(t, retro, 1).lockNow().until(tetris.Dealt, 0), 28)
}

func TestClassicScoreAndLevel(t *testing.T) {
	for lines, points := range []int64{0, 40, 100, 300, 1200} {
		p := clearing(t, tetris.Config{Rules: tetris.Classic, Level: new(9)}, lines).lockNow()
		want(t, fmt.Sprint(lines, " lines"), p.Score(), 10*points)
	}
	for level, lines := range map[int]int{0: 10, 5: 60, 9: 100, 12: 100, 15: 100, 16: 110, 19: 140} {
		p := start(t, tetris.Config{Rules: tetris.Classic, Level: &level, Queue: manyOs()})
		for p.Level() == level {
			p.clearTwoLines()
		}
		want(t, fmt.Sprint("first rise from level ", level), p.Lines(), lines)
		want(t, "paid at the new level", p.lastClear().Points/100, int64(level+2))
	}
}

func TestClassicToppingOut(t *testing.T) {
	c := classic("OO")
	c.Board = board(rowsOf(20, "....#....."))
	p := start(t, c)
	want(t, "an overlapping spawn plays on", p.Reason(), "")
	want(t, "it can be moved clear", start(t, c).play("right").lockNow().Reason(), "")
	want(t, "locking in the stack", p.lockNow().Reason(), tetris.BlockOut)

	c.Board = board(rowsOf(18, "#........."))
	c.Piece = placed("I R 0,18 0,19 0,20 0,21")
	want(t, "cells above the top are lost", start(t, c).lockNow().Height(), 20)
}
