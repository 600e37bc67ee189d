package conveyor

// tools is every tool. A new one is a value here, and a picture in ui/internal/scenery.
// The offers are drawn from this list, so any change to it is a change to play.
var tools = []tool{
	{
		name: "pairs", title: "Pairs", family: PartTools, twice: true,
		about: "Add a pair to your bag, to fit where a bar cannot.",
		parts: Kit{Pair: 1},
	},
	{
		name: "singles", title: "Singles", family: PartTools, twice: true,
		about: "Add a single to your bag.",
		parts: Kit{Single: 1},
	},
	{
		name: "furnace", title: "Furnace", family: PartTools,
		about: "Melt down a tee, and take it out of your bag.",
		parts: Kit{Tee: -1},
	},
	{
		name: "shelf", title: "Shelf", family: PartTools,
		about:  "Your bin has a fourth place.",
		places: 1,
	},
	{
		name: "hammer", title: "Hammer", family: PartTools,
		about:  "Twice a batch, a part that you scrap is knocked into a single, and costs no move.",
		moment: afterMove, when: scrapsMoreThanASingle, uses: 2, moves: 1, leavesSingle: true,
	},
	{
		name: "magnet", title: "Magnet", family: PartTools, twice: true,
		about:  "Twice a batch, you get back a single that completes a block.",
		moment: afterMove, when: completesWithASingle, uses: 2, leavesSingle: true,
	},
	{
		name: "hook", title: "Hook", family: PartTools,
		about:  "Add an ell to your bag, which leaves a single in the bin when placed flush.",
		parts:  Kit{Ell: 1},
		moment: afterMove, when: placesFlush(Ell), leavesSingle: true,
	},
	{
		name: "welder", title: "Welder", family: PartTools,
		about:  "Twice a batch, the gate fills a block's last hole for you.",
		moment: mending, when: hasOneHole, uses: 2,
	},

	{
		name: "brake", title: "Brake", family: MoveTools,
		about:  "The first block of each batch waits three moves longer.",
		moment: batchOpens, when: always, moves: 3,
	},
	{
		name: "chute", title: "Chute", family: MoveTools,
		about:  "Four scraps a batch cost no move.",
		moment: afterMove, when: scraps, uses: 4, moves: 1,
	},
	{
		name: "buffer", title: "Buffer", family: MoveTools, twice: true,
		about:  "Once a batch, an unfinished block bounces four moves back from the gate.",
		moment: onArrival, when: isIncomplete, uses: 1, moves: 4,
	},
	{
		name: "spring", title: "Spring", family: MoveTools,
		about:  "A block filled flush in par parts or fewer gives a move back.",
		moment: afterMove, when: completesOnPar, moves: 1,
	},
	{
		name: "flywheel", title: "Flywheel", family: MoveTools,
		about:  "Placing the same shape twice in a row gives a move back.",
		moment: afterMove, when: repeatsAShape, moves: 1,
	},
	{
		name: "oil", title: "Oil can", family: MoveTools,
		about:  "Any part of four squares gives a move back when placed flush.",
		moment: afterMove, when: placesABigPartFlush, moves: 1,
	},
	{
		name: "lever", title: "Lever", family: MoveTools,
		about:  "Add a rod to your bag, which gives three moves back when placed flush.",
		parts:  Kit{Rod: 1},
		moment: afterMove, when: placesFlush(Rod), moves: 3,
	},

	{
		name: "saw", title: "Saw", family: PointTools, twice: true,
		about:  "Once a batch, a block with overhang scores in full.",
		moment: excusing, when: isCompleteWithOverhang, uses: 1, points: 1,
	},
	{
		name: "press", title: "Press", family: PointTools,
		about:  "Add a square to your bag, and score a point more for a block that holds one.",
		parts:  Kit{Square: 1},
		moment: rewarding, when: holdsASquare, points: 1,
	},
	{
		name: "stamp", title: "Stamp", family: PointTools,
		about:  "A block that holds three parts of one shape scores a point more.",
		moment: rewarding, when: hasThreeAlike, points: 1,
	},
	{
		name: "palette", title: "Palette", family: PointTools,
		about:  "A block that holds four different shapes scores a point more.",
		moment: rewarding, when: hasFourShapes, points: 1,
	},
	{
		name: "gauge", title: "Gauge", family: PointTools,
		about:  "Add a jay to your bag, and score two points more for a block with no single.",
		parts:  Kit{Jay: 1},
		moment: rewarding, when: hasNoSingle, points: 2,
	},
	{
		name: "stopwatch", title: "Stopwatch", family: PointTools,
		about:  "Twice a batch, a block completed on its very last move scores a point more.",
		moment: rewarding, when: wasACloseCall, uses: 2, points: 1,
	},
	{
		name: "bank", title: "Piggy bank", family: PointTools,
		about:  "If you beat a quota, the next batch starts with a point.",
		moment: batchOpens, when: beatTheQuota, points: 1,
	},
}
