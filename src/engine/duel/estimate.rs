/// How many standard errors either way hold 95% of a normal distribution.
const Z_95: f64 = 1.96;

/// A measured figure: the truth is within `margin` of `mean`, with 95% confidence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    pub margin: f64,
    /// How many cases `mean` is over.
    pub cases: u64,
}

/// A total over some cases that may depend on each other, such as the decisions of one game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cluster {
    total: f64,
    cases: u32,
}

impl Cluster {
    pub fn add(&mut self, case: f64) {
        self.total += case;
        self.cases += 1;
    }
}

impl Estimate {
    /// The mean of all cases, with a margin from how much the independent `clusters` differ.
    /// `None` without a case; with only one cluster, the margin is infinite.
    pub fn of(clusters: impl Iterator<Item = Cluster> + Clone) -> Option<Self> {
        let cases: u64 = clusters.clone().map(|cluster| u64::from(cluster.cases)).sum();
        let mean = clusters.clone().map(|cluster| cluster.total).sum::<f64>() / cases as f64;
        let count = clusters.clone().count() as f64;
        let squares: f64 = clusters.map(|it| (it.total - mean * f64::from(it.cases)).powi(2)).sum();
        let variance = if count > 1.0 { squares * count / (count - 1.0) } else { f64::INFINITY };
        (cases > 0).then(|| Self { mean, margin: Z_95 * variance.sqrt() / cases as f64, cases })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn coin_flips(copies: u32) -> Estimate {
        let flip = |number: u32| Cluster { total: f64::from(number % 2 * copies), cases: copies };
        Estimate::of((0..10_000).map(flip)).unwrap()
    }

    #[test]
    fn ten_thousand_coin_flips_are_good_to_a_point() {
        let estimate = coin_flips(1);
        assert!(
            (estimate.mean - 0.5).abs() < 1e-12 && (estimate.margin - 0.0098).abs() < 1e-5,
            "{estimate:?}"
        );
    }

    #[test]
    fn copies_of_a_case_add_no_confidence() {
        assert!((coin_flips(5).margin - coin_flips(1).margin).abs() < 1e-12);
    }

    #[test]
    fn no_cases_give_no_estimate() {
        assert_eq!(Estimate::of([Cluster::default(); 3].into_iter()), None);
    }
}
