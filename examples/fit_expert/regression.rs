//! Generalised linear models by Newton's method, with a light ridge.

use suitwise::riichi::policy::fitting::Link;

/// Keeps the weights of rare and of redundant inputs near zero. It counts as about this many rows.
const RIDGE: f64 = 1.0;
const STEPS: usize = 25;

pub struct Row {
    inputs: Vec<f32>,
    target: f32,
}

impl Row {
    pub fn new(inputs: &[f32], target: f32) -> Self {
        Self { inputs: inputs.into(), target }
    }
}

pub fn fit(link: Link, rows: &[Row]) -> Vec<f32> {
    let size = rows.first().map_or(0, |row| row.inputs.len());
    let mut weights = vec![0.0; size];
    for _ in 0..STEPS {
        // Each equation has its right-hand side last.
        let mut system = vec![vec![0.0; size + 1]; size];
        for row in rows {
            let sum: f64 =
                row.inputs.iter().zip(&weights).map(|(&input, weight)| f64::from(input) * weight).sum();
            let predicted = f64::from(link.apply(sum as f32));
            let slope = match link {
                Link::Logistic => predicted * (1.0 - predicted),
                // Far below the target, Newton's own step would overshoot.
                Link::Exponential => predicted.max(f64::from(row.target) / 2.0),
            };
            for (number, equation) in
                system.iter_mut().enumerate().filter(|&(number, _)| row.inputs[number] != 0.0)
            {
                let input = f64::from(row.inputs[number]);
                equation[..=number]
                    .iter_mut()
                    .zip(&row.inputs)
                    .for_each(|(cell, &other)| *cell += input * slope * f64::from(other));
                equation[size] += input * (f64::from(row.target) - predicted);
            }
        }
        for number in 0..size {
            (number + 1..size).for_each(|other| system[number][other] = system[other][number]);
            system[number][number] += RIDGE;
            system[number][size] -= RIDGE * weights[number];
        }
        let step = solve(system);
        weights.iter_mut().zip(&step).for_each(|(weight, step)| *weight += step);
        if step.iter().all(|step| step.abs() < 2e-3) {
            break;
        }
    }
    weights.into_iter().map(|weight| weight as f32).collect()
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut system: Vec<Vec<f64>>) -> Vec<f64> {
    for number in 0..system.len() {
        let pivot: Vec<f64> = system[number].iter().map(|cell| cell / system[number][number]).collect();
        for equation in &mut system {
            let factor = equation[number];
            equation.iter_mut().zip(&pivot).for_each(|(cell, pivot)| *cell -= factor * pivot);
        }
        system[number] = pivot;
    }
    system.iter().map(|equation| equation[system.len()]).collect()
}
