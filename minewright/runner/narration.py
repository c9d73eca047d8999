"""A run as it goes by in the terminal."""

from dataclasses import dataclass

from rich.text import Text
from rich.tree import Tree

from minewright.curriculum.planner.tree import GoalTree, Step
from minewright.journal import events
from minewright.llm.settings import CHAT
from minewright.system.terminal import Terminal, counted, one_line

THINKING = {
    "curriculum": "Choosing a goal",
    "decomposer": "Planning",
    "writer": "Writing a skill",
    "critic": "Judging the result",
}
MARKS = {"waiting": ("·", ""), "running": (">", "bold"), "done": ("✓", "green"), "failed": ("✗", "red")}


def label(step: Step) -> str:
    return f"{step.method} {step.gain} {step.goal.subject}" if step.goal.kind == "hold" else str(step.goal)


def thinking(role: str) -> str:
    return THINKING.get(role, "Thinking")


def _waiting_for(event: events.ModelAsked | events.DryRun) -> str:
    return f"Dry run of {event.name}" if isinstance(event, events.DryRun) else thinking(event.prompt.role)


def _is_chat(event: object) -> bool:
    """The work goes on beside such a call, and keeps its spinner."""
    return isinstance(event, events.ModelAsked) and event.prompt.role == CHAT


def aside(event: object) -> str | None:
    """What the agent heard or learned, in a sentence."""
    match event:
        case events.SkillStored(how="written"):
            return f"Stored {event.name}, version {event.version}"
        case events.SkillStored():
            return f"Stored {event.name}, version {event.version} ({event.how})"
        case events.DryRun(result=str(result)):
            where = "alone, elsewhere" if event.alone else "in a copy of the land"
            why = f". {event.why}" if event.why and result != "passed" and event.alone else ""
            return f"Dry run of {event.name} {where}: {result} ({event.seconds:.0f} s){why}"
        case events.SkillRolledBack():
            return f"Rolled {event.name} back to version {event.version}"
        case events.Lost():
            return f"{event.why} Joining again{f' in {event.pause:g} s' if event.pause else ''}."
        case events.Announced():
            return event.text
        case events.Told():
            return f"Told: {event.text} (taken as: {event.taken_as})"
        case events.Said():
            return f"Said: {event.text}"
        case events.Remembered(kind="reflection" | "lesson"):
            return f"{event.kind.capitalize()}: {event.text}"
    return None


def draw_tree(terminal: Terminal, tree: GoalTree) -> None:
    """When piped, each step is one line, indented by its depth."""

    def branch(node: int, depth: int) -> Tree:
        mark, style = MARKS[tree.state(node)]
        line = f"{mark} {one_line(label(tree.step(node)))}"
        plain.append("  " * depth + line)
        drawn = Tree(Text(line, style), guide_style="dim")
        drawn.children = [branch(child, depth + 1) for child in tree.children(node)]
        return drawn

    plain: list[str] = []
    drawn = branch(tree.root, 0)
    if terminal.console.is_terminal:
        terminal.console.print(drawn)
    else:
        terminal.say("\n".join(plain))


@dataclass
class Narrator:
    terminal: Terminal

    def show(self, event: events.Event) -> None:
        match event:
            case events.Joined():
                self.terminal.say(f"Joined {event.address} (Minecraft {event.minecraft})")
            case events.GoalStarted():
                self.terminal.say(f"\nGoal: {event.goal} ({event.reason})", "bold")
            case events.TreeChanged(planned=True):
                draw_tree(self.terminal, GoalTree.restore(event.tree))
            case events.ModelAsked() | events.DryRun(result=None) if not _is_chat(event):
                self.terminal.spin(_waiting_for(event))
            case events.SkillStarted():
                self._start_skill(event)
            case events.Attempt():
                self._end_skill(event)
            case events.Noticed():
                self._notice(event)
            case events.GoalEnded():
                self._end_goal(event)
            case _ if remark := aside(event):
                self.terminal.say(f"  {one_line(remark)}", "cyan")

    def _start_skill(self, event: events.SkillStarted) -> None:
        self.terminal.say(f"{'Reusing' if event.reused else 'Wrote'} {event.name} to {event.goal}")
        if not event.reused:
            self.terminal.code(event.code[:4000])
        self.terminal.spin(f"Running {event.name}")

    def _end_skill(self, attempt: events.Attempt) -> None:
        self.terminal.rest()
        if attempt.worked:
            self.terminal.say(f"  ✓ {counted(attempt.change, '+') if attempt.change else 'done'}", "green")
        else:
            self.terminal.say(f"  ✗ {one_line(attempt.problem)}", "red")

    def _notice(self, event: events.Noticed) -> None:
        for place in event.news.places:
            if place.kind == "death":
                self.terminal.say("  Died at {x:.0f}, {y:.0f}, {z:.0f}".format(**dict(place.position)), "red")

    def _end_goal(self, event: events.GoalEnded) -> None:
        if event.failure:
            self.terminal.say(f"Failed: {event.goal}. {one_line(event.failure)}", "bold red")
        else:
            self.terminal.say(f"Done: {event.goal}", "bold green")
