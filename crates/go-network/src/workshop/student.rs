//! A network that is being taught.

use std::{
    fmt,
    io::{self, Read, Write},
    sync::Mutex,
    thread,
};

use fastrand::Rng;
use flate2::{Compression, write::GzEncoder};

use super::{
    Sample, Shape,
    architecture::{self, Outputs, Part},
    graph::{self, Graph},
    loss,
};
use crate::{
    NetworkError,
    file::{BINARY_MARK, NetworkFile},
    planes::{Buffers, Workspace},
};

/// A network that is being taught.
pub struct Student {
    graph: Graph,
    outputs: Outputs,
    parts: Vec<Part>,
    steps: i32,
    /// Each thread's buffers.
    spare: Vec<Buffers>,
}

impl Student {
    /// A network that knows nothing.
    pub fn new(shape: Shape, seed: u64) -> Student {
        let (graph, outputs, parts) = architecture::build(shape, Rng::with_seed(seed));
        Student { graph, outputs, parts, steps: 0, spare: Vec::new() }
    }

    /// Reads what [`Student::write`] has written.
    ///
    /// # Errors
    ///
    /// If the file is anything else.
    pub fn read(bytes: &[u8]) -> Result<Student, NetworkError> {
        // Reading it as a network first bounds its size, and names any damage.
        let mut student = Student::new(crate::Network::read(bytes)?.shape(), 0);
        let source: &mut dyn Read = &mut { bytes };
        let mut file = NetworkFile::open(source)?;
        // Opening the file has read its version.
        let mut read_already = 1;
        for part in &student.parts {
            match part {
                Part::Words(words) => {
                    for word in words.split(' ').skip(std::mem::take(&mut read_already)) {
                        if file.word()? != word {
                            return Err(NetworkError::Unsupported("layers unlike a student's"));
                        }
                    }
                }
                Part::Constants(values) => drop(file.weights(values.len())?),
                Part::Weights(id) => {
                    let tensor = &mut student.graph.tensors[id.0];
                    let values = file.weights(tensor.slots().count())?;
                    tensor.fill(values);
                }
            }
        }
        Ok(student)
    }

    /// Writes a `.bin.gz` file that KataGo can load too, with the weights averaged over the last
    /// steps. The name must be one word.
    ///
    /// # Errors
    ///
    /// If the bytes cannot be written.
    pub fn write(&self, name: &str, destination: impl Write) -> io::Result<()> {
        let mut file = GzEncoder::new(destination, Compression::default());
        writeln!(file, "{name}")?;
        for part in &self.parts {
            let values = match part {
                Part::Words(words) => {
                    writeln!(file, "{}", words.replace(' ', "\n"))?;
                    continue;
                }
                Part::Constants(values) => values.clone(),
                Part::Weights(id) => {
                    let tensor = &self.graph.tensors[id.0];
                    tensor.slots().map(|slot| tensor.averages[slot]).collect()
                }
            };
            let bytes: Vec<u8> = values.into_iter().flat_map(f32::to_le_bytes).collect();
            file.write_all(&[BINARY_MARK, &bytes, b"\n"].concat())?;
        }
        file.finish().map(drop)
    }

    /// Takes one step towards the samples' answers, and returns their mean loss before it. Each
    /// thread is given batches, in each of which all boards have one size.
    pub fn learn(&mut self, threads: &[Vec<Vec<Sample>>], rate: f32) -> f32 {
        let mut spare = std::mem::take(&mut self.spare);
        spare.resize_with(threads.len(), Buffers::default);
        let shares: Vec<(f32, Vec<Vec<f32>>)> = thread::scope(|scope| {
            let student = &*self;
            let work = threads.iter().zip(&mut spare);
            let handles: Vec<_> = work
                .map(|(batches, spare)| scope.spawn(|| student.gradients(batches, spare)))
                .collect();
            handles.into_iter().map(|it| it.join().expect("the thread has ended well")).collect()
        });
        self.spare = spare;
        self.steps += 1;

        let samples = threads.iter().flatten().map(Vec::len).sum::<usize>() as f32;
        let step = self.steps;
        let waiting = Mutex::new(self.graph.tensors.iter_mut().enumerate());
        let next = || waiting.lock().ok()?.next();
        let update = || {
            while let Some((index, tensor)) = next() {
                let mut gradient = vec![0.0; tensor.values.len()];
                shares.iter().for_each(|(_, share)| graph::add(&mut gradient, &share[index]));
                gradient.iter_mut().for_each(|sum| *sum /= samples);
                tensor.update(&gradient, rate, step);
            }
        };
        thread::scope(|scope| threads.iter().for_each(|_| _ = scope.spawn(update)));
        shares.iter().map(|(loss, _)| loss).sum::<f32>() / samples
    }

    /// The sum of the losses, and of each tensor's gradients.
    fn gradients(&self, batches: &[Vec<Sample>], spare: &mut Buffers) -> (f32, Vec<Vec<f32>>) {
        let tensors = &self.graph.tensors;
        let mut sums: Vec<Vec<f32>> = tensors.iter().map(|it| vec![0.0; it.values.len()]).collect();
        let mut total = 0.0;
        for batch in batches {
            let workspace = &mut Workspace { size: batch[0].size(), boards: batch.len(), spare };
            let values = self.graph.forward(batch, workspace);
            let (loss, gradients) = loss::measure(batch, &values, &self.outputs, workspace);
            self.graph.backward(values, gradients, &mut sums, workspace);
            total += loss;
        }
        (total, sums)
    }
}

impl fmt::Debug for Student {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Student").field("steps", &self.steps).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use go_core::{Game, Position, Rules, Score, Size};

    use super::*;
    use crate::{Evaluator, Inputs, Network, Symmetry};

    const SHAPE: Shape = Shape { blocks: 2, channels: 48 };

    fn file(student: &Student) -> Vec<u8> {
        let mut bytes = Vec::new();
        student.write("test", &mut bytes).unwrap();
        bytes
    }

    /// Positions of a random game, as this student would label them.
    fn labelled_by(teacher: &Student) -> Vec<Sample> {
        let network = Network::read(&file(teacher)[..]).unwrap();
        let mut rng = Rng::with_seed(1);
        let mut game = Game::new(Position::empty(Size::new(7, 4).unwrap()), Rules::Chinese);
        let sample = |_| {
            for _ in 0..3 {
                game.play(rng.choice(game.legal_moves().collect::<Vec<_>>()).unwrap()).unwrap();
            }
            let inputs = [Inputs::new(&game, Score::points(3))];
            let evaluation = Evaluator::default().evaluate(&network, &inputs).remove(0);
            Sample::new(inputs[0].clone(), &evaluation)
        };
        (0..6).map(sample).collect()
    }

    #[test]
    fn each_gradient_is_the_slope_of_the_loss() {
        let batches = [labelled_by(&Student::new(SHAPE, 1))];
        let mut student = Student::new(SHAPE, 2);
        let (_, gradients) = student.gradients(&batches, &mut Buffers::default());
        for (index, gradient) in gradients.iter().enumerate() {
            const STEP: f32 = 2e-3;
            let length = gradient.iter().map(|it| it * it).sum::<f32>().sqrt();
            let start = student.graph.tensors[index].values.clone();
            let [ahead, behind, _] = [STEP, -STEP, 0.0].map(|step| {
                let tensor = &mut student.graph.tensors[index];
                let moved =
                    start.iter().zip(gradient).map(|(it, slope)| it + step * slope / length);
                tensor.values = moved.collect();
                tensor.prepare();
                student.gradients(&batches, &mut Buffers::default()).0
            });
            let slope = (ahead - behind) / (2.0 * STEP);
            assert!((slope - length).abs() < 0.03 * length + 0.01, "{index}: {slope}, {length}");
        }
    }

    #[test]
    fn its_file_gives_the_answers_that_it_was_taught_on() {
        let student = Student::new(SHAPE, 1);
        let batch = labelled_by(&student);
        let workspace =
            &mut Workspace { size: batch[0].size(), boards: 6, spare: &mut Buffers::default() };
        let values = student.graph.forward(&batch, workspace);
        let (_, gradients) = loss::measure(&batch, &values, &student.outputs, workspace);
        let outputs = &student.outputs;
        for (node, gradient) in gradients {
            if [outputs.points, outputs.pass, outputs.ownership].contains(&node) {
                assert!(gradient.iter().all(|slope| slope.abs() < 1e-4));
            }
        }
    }

    #[test]
    fn it_learns_and_goes_on_from_its_file() {
        let batch = labelled_by(&Student::new(SHAPE, 1));
        let symmetry = Symmetry::all()[3];
        let turned = batch.iter().map(|sample| sample.turned(symmetry)).collect();
        let threads = [vec![batch], vec![turned]];
        let mut student = Student::new(SHAPE, 2);
        let losses: Vec<f32> = (0..30).map(|_| student.learn(&threads, 4e-3)).collect();
        assert!(losses[29] < losses[0] - 0.3, "{losses:?}");

        let mut resumed = Student::read(&file(&student)).unwrap();
        assert!(resumed.learn(&threads, 0.0) < losses[15], "{losses:?}");
        assert_eq!(file(&resumed), file(&student));
    }
}
