//! Finds solutions with a SAT solver, which learns from its dead ends. It starts more slowly than the search, and
//! finishes large grids far sooner.

use batsat::{Lit, SolverInterface, lbool};

use super::degree::Degree;
use super::model::{Count, Differ, Model};
use super::set::Marks;
use crate::puzzles::sat::{self, Solver};

struct Clauses {
    solver: Solver,
    /// For each mark, "it is yes".
    marks: Vec<Lit>,
}

/// The marks that are yes in each of up to two solutions. `None` if `budget` runs out first.
pub fn solutions<const W: usize>(model: &Model<W>, budget: i64) -> Option<Vec<Marks<W>>> {
    let (mut clauses, mut found) = (Clauses::of(model, budget), Vec::new());
    while found.len() < 2 {
        let outcome = clauses.solver.solve_limited(&[]);
        if outcome != lbool::TRUE {
            return (outcome == lbool::FALSE).then_some(found);
        }
        let is_yes = |&mark: &usize| clauses.solver.value_lit(clauses.marks[mark]) == lbool::TRUE;
        let yes = Marks::from_iter(model.marks.iter().filter(is_yes));
        for (piece, scope) in pieces(model, yes) {
            clauses.any(scope.iter().map(|mark| clauses.is(mark, !yes.has(mark))).collect());
            found.extend(Some(piece).filter(|&piece| model.is_solution(piece)));
        }
    }
    found.truncate(2);
    Some(found)
}

/// The clauses do not say that lines hang together, so what they find may fall into pieces. This gives the marks that
/// are yes in each, and the marks whose values close it off. With those values, only that piece can be a solution.
fn pieces<const W: usize>(model: &Model<W>, yes: Marks<W>) -> Vec<(Marks<W>, Marks<W>)> {
    let Some(graph) = model.connected.as_ref().map(|it| &it.graph).filter(|graph| graph.edges.meets(yes)) else {
        return vec![(yes, model.marks)];
    };
    let (mut left, mut pieces) = (yes & graph.edges, Vec::new());
    while let Some(edge) = left.first() {
        let scope = graph.edges_at(&Vec::from_iter(graph.reach(graph.ends(edge)[0], yes)));
        pieces.push((model.degrees.iter().fold(yes & scope, |all, it| all | it.switches(yes & scope)), scope));
        left = left - scope;
    }
    pieces
}

impl Clauses {
    fn of<const W: usize>(model: &Model<W>, budget: i64) -> Self {
        let mut clauses = Self { solver: sat::solver(budget), marks: Vec::new() };
        clauses.marks = (0..model.span()).map(|_| clauses.variable()).collect();
        for value in [false, true] {
            model.given.with_value(value).iter().for_each(|mark| clauses.any(vec![clauses.is(mark, value)]));
        }
        for forbid in &model.forbids {
            for place in forbid.places.iter() {
                clauses.any(forbid.pattern.iter().map(|&(offset, value)| clauses.is(place + offset, !value)).collect());
            }
        }
        model.counts.iter().for_each(|count| clauses.count(count));
        model.differs.iter().for_each(|differ| clauses.differ(differ));
        model.degrees.iter().for_each(|degree| clauses.degree(degree));
        model.clashes.iter().for_each(|marks| clauses.any(marks.map(|mark| clauses.is(mark, false)).into()));
        clauses
    }

    fn variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    fn is(&self, mark: usize, value: bool) -> Lit {
        if value { self.marks[mark] } else { !self.marks[mark] }
    }

    fn any(&mut self, mut literals: Vec<Lit>) {
        self.solver.add_clause_reuse(&mut literals);
    }

    /// Follows the count from mark to mark, with a variable for each "at least so many are yes so far".
    fn count<const W: usize>(&mut self, count: &Count<W>) {
        let (always, total) = (self.variable(), count.total(true));
        self.any(vec![always]);
        let mut reached = Vec::from_iter((0..total + 2).map(|least| if least == 0 { always } else { !always }));
        for mark in count.marks.iter() {
            let yes = self.marks[mark];
            for least in (1..reached.len()).rev() {
                let (now, before, nearly) = (self.variable(), reached[least], reached[least - 1]);
                for clause in
                    [vec![!before, now], vec![!nearly, !yes, now], vec![!now, before, yes], vec![!now, nearly]]
                {
                    self.any(clause);
                }
                reached[least] = now;
            }
        }
        self.any(vec![reached[total]]);
        self.any(vec![!reached[total + 1]]);
    }

    /// Rules out each wrong set of a place's edges, and ties each right one to its switch.
    fn degree<const W: usize>(&mut self, degree: &Degree<W>) {
        for place in degree.places().iter() {
            let edges = Vec::from_iter(degree.edges_at(Marks::only(place)).iter());
            for drawn in 0..1_usize << edges.len() {
                let mut other = Vec::from_iter((0..edges.len()).map(|at| self.is(edges[at], drawn >> at & 1 == 0)));
                match (degree.totals[drawn.count_ones() as usize].has(place), degree.switch) {
                    (true, None) => continue,
                    (true, Some(offset)) => other.push(self.is(place + offset, drawn != 0)),
                    (false, _) => {}
                }
                self.any(other);
            }
        }
    }

    fn differ<const W: usize>(&mut self, differ: &Differ<W>) {
        for (one, other) in (0..differ.lines).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let mut differences = Vec::new();
            for (a, b) in differ.line(one).iter().zip(differ.line(other).iter()) {
                let differs = self.variable();
                for value in [false, true] {
                    self.any(vec![!differs, self.is(a, value), self.is(b, value)]);
                }
                differences.push(differs);
            }
            self.any(differences);
        }
    }
}
